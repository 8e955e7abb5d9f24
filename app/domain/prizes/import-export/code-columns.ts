// What the columns of a list of codes can mean, in our languages and in shops' exports.
import { isDateLike, isProse, isWord } from "~/domain/basics/sheets/cell-looks";
import { anyOf, type ListKind } from "~/domain/basics/sheets/meanings";

const BEFORE =
  "unique|discount|promo|promotion|promotional|voucher|coupon|gift|giftcard|winner|prize|redemption|redeem|claim|ticket|offer|" +
  "rabatt|gutschein|aktions|gewinn|geschenk|einlose|kortings|actie|promotie|cadeau|cadeaukaart|tegoed|waardebon|unieke";
const AFTER =
  "promo|promotionnel|reduction|reduc|remise|coupon|cadeau|avantage|unique|" +
  "promozional[ei]|sconto|buono|regalo|unic[oi]|promocional|promocionales|descuento|cupon";
export const CODE = anyOf(`
  (${BEFORE})?(codes?|codic[ei]|codigos?)((de|di|du|del)?(${AFTER})s?)?
  coupons? vouchers? gutscheine? bons?(dereduction|dachat) buon[oi](sconto)? cupon(es)? vales?
  (waarde|kortings|cadeau)bon(nen)?`);

/** Shops head the codes "Name" or "post_title". These headers show such an export. */
const SHOP_EXPORT = anyOf("timesused(intotal)? valuetype discountclass discounttype couponamount usagecount");
const TITLE = anyOf("name title posttitle");
const CARD = anyOf(
  "(gift)?card(number|no) (karten|kaart)(nummer|nr) (no?|numero)de(carte|tarjeta) (n|numero)(di)?carta",
);
const NUMBER = anyOf("(voucher|coupon)(number|no) (gutschein|coupon|bon)(nummer|nr)");

const MAY_BE_PIN = anyOf(`
  .*pin pin.* .*(passw|kennwort|motdepasse|contrasena|wachtwoord|secret|segreto).* clave.* cle
  (access|activation|aktivierungs|scratch|zugangs|freischalt|toegangs|activatie|pruf(ziffer|code|nummer)).*
  (verification|validation|check|control|controle|verificatie)(code|number|digits?|nummer)
  (code|codice|codigo)d[ei]?(acces|activa|attiva|verifica|control).*`);

const GIVEN_AWAY = anyOf(`
  (assigned|sent|given)(to)? (vergeben|verschickt|versendet)(an|am)? (attribue|envoye|assegnato|inviato|asignado|enviado)a?
  (toegewezen|verstuurd|vergeven)(aan)?`);

const looksLikeCode = (cell: string): boolean => !isProse(cell) && !isWord(cell);

export const CODE_LIST: ListKind = {
  noun: "code",
  maxRows: 200_000,
  meanings: [
    {
      id: "code",
      label: "Code",
      isRequired: true,
      headers: new RegExp(`${CODE.source}|${CARD.source}`),
      looseHeaders: new RegExp(
        `${TITLE.source}|${NUMBER.source}|^(number|nummer|numero|serial(number)?|pins?)$`,
      ),
      isMeant: ({ key }, all) =>
        NUMBER.test(key) || (TITLE.test(key) && all.some((each) => SHOP_EXPORT.test(each.key))),
      fits: looksLikeCode,
    },
    {
      id: "pin",
      label: "PIN",
      headers: anyOf(`
        (code|card|giftcard|security|voucher|karten|gutschein|codice|codigo)?pin(code|number|nummer)?s?
        securitycode sicherheitscode geheimzahl codedesecurite codesecret codicedisicurezza codigodeseguridad
        beveiligingscode cv[cv] nip codeconfidentiel krascode rubbelcode`),
      mayBe: ({ header, key, cells }) =>
        header
          ? MAY_BE_PIN.test(key) ||
            (CODE.test(key) && cells.length > 0 && cells.every((cell) => /^\d{3,8}$/.test(cell)))
          : cells.length > 0 &&
            cells.every(
              (cell) =>
                looksLikeCode(cell) && !isDateLike(cell) && !/\s/.test(cell) && /\d..|..\d/.test(cell),
            ),
    },
    {
      id: "used",
      label: "Used",
      mayRepeat: true,
      headers: anyOf(`
        (is|already|times|date)?(used|redeemed|claimed)(on|at|by|date|count)? usagecount codeusedcount redemptiondate
        (is)?(disabled|deactivated|blocked|cancell?ed) deaktiviert gesperrt storniert desactive disattivato desactivado geblokkeerd
        (is)?expired abgelaufen scaduto caducado vencido verlopen
        (bereits)?(eingelost|verwendet|benutzt|genutzt|verbraucht)(am|von)? einlose?(ungs)?datum
        (deja)?utilisee?(le|par)? datedutilisation (gia)?(usato|utilizzato|riscattato)(il|da)? data(di)?(utilizzo|riscatto)
        (ya)?(usado|utilizado|canjeado)(el|por)? fechade(uso|canje) (al)?(gebruikt|ingewisseld|verzilverd)(op|door)?`),
      looseHeaders: anyOf(
        "uses usage redemptions timesusedintotal totalusedcount einlosungen utilisations utilizzi usos",
      ),
      isMeant: () => true,
      mayBe: ({ key, cells }) => cells.length > 0 && GIVEN_AWAY.test(key),
    },
    {
      id: "status",
      label: "Status",
      mayRepeat: true,
      headers: anyOf("(post|code|coupon)?status state statut etat stato estado"),
    },
    {
      id: "active",
      label: "Active",
      headers: anyOf(
        "(is)?(active|enabled|valid|available) aktiv gultig actif valide attivo valido activo actief geldig",
      ),
    },
    {
      id: "expiry",
      label: "Expires",
      mayRepeat: true,
      headers: anyOf(`
        expir(es|y|ation)(at|on|date)? dateexpires validuntil end enddate endsat gultigbis ablauf(datum)?
        expirele datedexpiration valablejusquau (datadi)?scadenza validofinoal (fechade)?caducidad validohasta
        geldigtot verval(datum)? valid(to|till|thru|through) enddatum einddatum verfallsdatum einlosbarbis datedefin
        (datede)?findevalidite data(di)?fine (fechade)?(vencimiento|expiracion) fechadefin`),
    },
  ],
};
