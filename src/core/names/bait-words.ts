// Model-compiled, in English, German, Spanish, Portuguese, French, Italian and romanised Japanese and Chinese.

/** Words that honest hosts hardly use. */
export const URGENT_BAIT = `
verify verification unlock locked suspended reactivate redelivery unpaid verifizierung verifizieren entsperren
gesperrt datenabgleich verificar verificacion desbloquear desbloqueo kakunin honnin saihaitatsu yanzheng
`;

/** Words that ask for a password or money. */
export const STRONG_BAIT = `
login logins logon signin signon verified validate validation confirm confirmation secure secured
security account accounts myaccount auth authenticate authentication authorize password passcode reset recover recovery
restore blocked restricted activate activation update updates renew renewal
billing invoice refund refunds payment payments alert alerts notice notification support helpdesk helpcenter appeal
resolution dispute fraud webscr 2fa mfa otp kyc wallet airdrop giveaway claim redeliver reschedule tracking
delivery parcel onlinebanking appleid findmy
anmelden anmeldung einloggen sicher sicherheit sicherheits sicherheitscheck konto kundenkonto kundenservice kundendienst
kundencenter kundenportal bestaetigung bestaetigen bestatigung bestatigen aktualisierung
aktualisieren freischaltung freischalten sperrung legitimation identifikation
pruefung ueberpruefung passwort zugang rechnung zahlung erstattung rueckerstattung zustellung sendung
sendungsverfolgung paket zollgebuehr pushtan phototan bestsign securego
acceso acceder ingreso ingresar iniciar sesion iniciarsesion seguridad verifica validar validacion
confirmar confirmacion cuenta cuentas micuenta clave contrasena actualizar actualizacion bloqueo
activar soporte cliente clientes factura pago pagos reembolso devolucion alerta aviso entrega envio paquete seguimiento

acesso seguranca senha atualizar atualizacao verificacao suporte rastreio fatura
connexion securite compte remboursement livraison colis accesso accedi sicurezza rimborso
roguin ninsho ninshou anzen koushin henkou kouza akaunto shiharai oshiharai seikyu seikyuu sapoto
haitatsu tetsuzuki denglu anquan zhanghu renzheng kefu
`;

/** Words that make a name look official, but that fans, dealers and the owner use as well. */
export const WEAK_BAIT = `
www com id official service services servicio servicios seguro segura help hilfe ayuda customer customers kunden portal banking
online center centre safe safety protect protection identity user track package billpay
bonus prize shared review signup sso webmail mypage
`;

/** Words that say nothing, and are glued to the others. */
export const FILLER = `
accounting my your mein meine mi tu now new the web app mail net info page team case pay card bank mobile home live
de at ch es mx uk us jp cn br fr it co eu
`;
