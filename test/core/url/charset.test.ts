import { expect, test } from 'vitest';
import { anatomyOf } from '../../../src/core/anatomy/index.ts';
import { analyze } from '../../../src/core/index.ts';

const SHIFT_JIS = '%82%DD%82%B3%82%C6%93%56%95%B6%91%E4';

test.each([
  [`https://example.jp/?q=${SHIFT_JIS}`, {}, 'みさと天文台', 'shift_jis'],
  ['https://example.jp/?q=%82%DD%82%B3%82%C6%93V%95%B6%91%E4', {}, 'みさと天文台', 'shift_jis'],
  ['https://example.jp/?q=%8ER', {}, '山', 'shift_jis'],
  ['https://example.jp/?q=%8E%C0%8E%BF', {}, '実質', 'shift_jis'],
  ['https://example.co.jp/?q=%A4%DF%A4%B5%A4%C8%C5%B7%CA%B8%C2%E6', {}, 'みさと天文台', 'euc-jp'],
  [`https://example.com/?q=${SHIFT_JIS}`, { charset: 'Shift_JIS' }, 'みさと天文台', 'shift_jis'],
  [`https://example.com/?q=${SHIFT_JIS}`, { page: 'https://example.jp/' }, 'みさと天文台', 'shift_jis'],
  [`https://example.jp/?q=${SHIFT_JIS}`, { charset: 'windows-1252' }, 'みさと天文台', 'shift_jis'],
  [`https://example.cn/?q=${SHIFT_JIS}&ie=sjis`, {}, 'みさと天文台', 'shift_jis'],
  ['https://example.com/?q=%D7%CA%D4%B4%B6%A8%CE%BB&ie=GB2312', {}, '资源定位', 'gbk'],
  ['https://example.cn/?q=QQ%BF%D5%BC%E4', {}, 'QQ空间', 'gbk'],
  ['https://example.cn/?q=QQ%C8%BA&ie=gbk', {}, 'QQ群', 'gbk'],
  ['https://example.co.kr/?q=%C7%D1%B1%B9', {}, '한국', 'euc-kr'],
  ['https://example.ru/?q=%CF%F0%E8%E2%E5%F2+%EC%E8%F0', {}, 'Привет мир', 'windows-1251'],
  ['https://example.ru/?q=%EC%E8%F0', { charset: 'windows-1252' }, 'мир', 'windows-1251'],
  ['https://example.com/?q=Gr%F6%DFe', {}, 'Größe', 'windows-1252'],
  ['https://example.com/?q=caf%E9', {}, 'café', 'windows-1252'],
  ['https://example.de/?q=5+%80', {}, '5 €', 'windows-1252'],
  ['https://example.cz/?q=p%F8%EDklad', {}, 'příklad', 'windows-1250'],
  ['https://example.com/?q=%E8as', { page: 'https://example.cz/' }, 'čas', 'windows-1250'],
  ['https://example.pl/?q=ksi%B1%BFka', {}, 'książka', 'iso-8859-2'],
  ['https://example.com.tr/?q=ba%FEl%FDk', {}, 'başlık', 'windows-1254'],
  ['https://example.dk/?q=s%F8g', { page: 'https://example.cz/' }, 'søg', 'windows-1252'],
  ['https://example.ru/?q=M%FCller', {}, 'Müller', 'windows-1252'],
  ['https://example.jp/?q=M%FCller', {}, 'Müller', 'windows-1252'],
  ['https://example.jp/?q=%E3%81%BF&ie=sjis', {}, 'み', null],
])('%s with %j reads as %s', (href, context, text, charset) => {
  const report = analyze(href, context);
  expect(report.link.query[0].value).toBe(text);
  expect(anatomyOf(report, context).hops[0].query.first[0]).toMatchObject({ text, charset });
});

test.each([
  [`https://example.com/?q=${SHIFT_JIS}`, SHIFT_JIS],
  ['https://example.com/?q=%D7%CA%D4%B4%B6%A8%CE%BB', '%D7%CA%D4%B4%B6%A8%CE%BB'],
  ['https://example.jp/?q=%FF%FE%80', '%FF%FE%80'],
  ['https://example.jp/?q=%E3%81%BF%E3%81', 'み%E3%81'],
  ['https://example.com/?q=%C3%BCber+%FF', 'über %FF'],
  ['https://example.com/?q=caf%C3', 'caf%C3'],
  ['https://example.com/?q=%81%8D&ie=utf-16', '%81%8D'],
])('where nothing fits, %s stays escaped', (href, text) => {
  expect(analyze(href).link.query[0].value).toBe(text);
});
