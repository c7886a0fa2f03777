// Model-compiled. A name is listed only if removing it leaves the same page: a wrong entry breaks a clean link.

/** Used for tracking on any site. A final `*` stands for any ending. */
export const EVERYWHERE = `
  utm_* mtm_* pk_campaign pk_kwd pk_keyword pk_source pk_medium pk_content pk_cid piwik_* matomo_* itm_* hsa_*
  gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid srsltid _ga _gl ga_source ga_medium ga_campaign
  fbclid fb_action_ids fb_action_types fb_source fb_ref mibextid igshid igsh msclkid twclid ttclid li_fat_id epik
  yclid ysclid _openstat rdt_cid sccid irclickid irgwc cjevent awc ranmid raneaid ransiteid sscid zanpid
  mc_cid mc_eid mc_tc mkt_tok _hsenc _hsmi __hssc __hstc __hsfp hsctatracking _kx vero_id vero_conv ck_subscriber_id
  ml_subscriber ml_subscriber_hash oly_anon_id oly_enc_id elqtrackid elqtrack elqcampaignid sfmc_id sfmc_activityid
  s_cid s_kwcid ef_id wt_mc wt_zmc wt.mc_id wtrid xtor at_medium at_campaign wickedid rb_clickid __s _branch_match_id
  bsft_* guccounter guce_referrer guce_referrer_sig`;

/** Used for tracking on these sites, and perhaps for something else on others. A site without a dot has any suffix. */
export const ON_SITES: [sites: string, names: string][] = [
  ['amazon', 'ref ref_ tag linkcode linkid ascsubtag pd_rd_* pf_rd_* qid sr crid sprefix dib dib_tag content-id'],
  ['google', 'ved ei sxsrf gs_lcp gs_lp gs_lcrp sca_esv oq aqs sourceid uact iflsig rlz'],
  ['youtube.com youtu.be', 'si feature pp'],
  ['spotify.com', 'si'],
  ['x.com twitter.com', 's t ref_src ref_url'],
  ['facebook.com', '__tn__ __cft__* __xts__* refsrc'],
  ['linkedin.com', 'trk trkemail trackingid refid lipi rcm'],
  ['reddit.com', 'share_id rdt ref_source'],
  ['tiktok.com', '_r _t is_from_webapp sender_device'],
  ['ebay', '_trkparms _trksid mkcid mkevt mkrid campid toolid'],
  ['aliexpress taobao.com tmall.com 1688.com', 'spm scm pvid algo_pvid algo_exp_id aff_trace_key'],
  ['bilibili.com', 'spm_id_from vd_source share_source share_medium'],
  ['nytimes.com', 'smid smtyp'],
  ['msn.com bing.com', 'ocid cvid'],
];
