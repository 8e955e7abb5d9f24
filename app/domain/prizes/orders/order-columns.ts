// What the columns of a list of orders can mean, in our languages and in shops' exports.
import { isDateLike } from "~/domain/basics/sheets/cell-looks";
import { anyOf, type ListKind } from "~/domain/basics/sheets/meanings";
import { CODE } from "~/domain/prizes/import-export/code-columns";

const isAmount = (cell: string): boolean => /\d/.test(cell) && !isDateLike(cell);

export const ORDER_LIST: ListKind = {
  noun: "order",
  maxRows: 50_000,
  meanings: [
    {
      id: "code",
      label: "Code",
      isRequired: true,
      headers: new RegExp(`${CODE.source}|^(couponsused|usedcoupons|couponitems)$`),
    },
    {
      id: "amount",
      label: "Amount",
      isRequired: true,
      headers: anyOf(`
        (order|grand)?total(amount|price)? order(amount|value) revenue
        (gesamt|bestell|rechnungs)(betrag|summe|wert) umsatz montanttotal totalttc importototale importetotal totaalbedrag omzet`),
      looseHeaders: anyOf(
        "amount value sum price betrag summe gesamt montant importo totale importe bedrag totaal",
      ),
      isMeant: () => true,
      fits: isAmount,
    },
    {
      id: "currency",
      label: "Currency",
      headers: anyOf(
        "(order)?currency(code)? wahrung waehrung devise monnaie valuta moneda divisa munt(eenheid)?",
      ),
    },
    {
      id: "order",
      label: "Order number",
      headers: anyOf(`
        order(number|no|nr|id|name|reference)? bestell(ung|nummer|nr) (auftrags|rechnungs|beleg)(nummer|nr) (invoice|receipt)(number|no)?
        (n|no|numero)?(de)?commande (n|numero)?(d|di)?ordine (n|no|numero)?(de)?pedido (bestel|order)(nummer|ling)`),
      // One shop heads an order's number "Name", which elsewhere is the buyer's.
      looseHeaders: anyOf("name id reference"),
      isMeant: ({ key }, all) => (key === "name") === all.some((each) => each.key === "financialstatus"),
      fits: (cell) => /\d/.test(cell),
    },
    {
      id: "date",
      label: "Date",
      headers: anyOf(`
        (order|purchase|redemption)?date (created|ordered|redeemed)(at|on) datecreated (bestell|kauf|bestel|order)?datum
        datede(la)?commande data(ordine|dellordine)? fecha(del?pedido)?`),
      looseHeaders: anyOf("time timestamp day paidat paiddate datepaid"),
      isMeant: () => true,
    },
    {
      id: "refunded",
      label: "Refunded",
      headers: anyOf(`
        (order|total)?refund(s|ed)?(amount|total)? amountrefunded (ruck)?erstatt(et|ung) rembourse(ment)? rimbors(o|ato)
        reembols(o|ado) terugbeta(ald|ling)`),
    },
    {
      id: "status",
      label: "Status",
      headers: anyOf("(order|financial|payment|bestell|zahlungs)?status statut etat stato estado"),
    },
  ],
};

/** What a status can say of an order, as `plain` leaves it. Any other is taken for paid. */
export const STATUSES = {
  unpaid: anyOf(`
    (wc)?(pending(payment)?|onhold|checkoutdraft) unpaid authori[sz]ed draft offen unbezahlt (zahlung)?ausstehend inwartestellung
    enattente.* inattesa.* insospeso pendiente.* enespera inafwachting.* wachtend.* onbetaald`),
  cancelled: anyOf(`
    (wc)?(cancell?ed|failed) void(ed)? expired storniert abgebrochen fehlgeschlagen annulee? echouee? annullato fallito
    cancelado fallido geannuleerd mislukt`),
  refunded: anyOf("(wc)?refunded (zu)?(ruck)?erstattet remboursee? rimborsato reembolsado terugbetaald"),
};
