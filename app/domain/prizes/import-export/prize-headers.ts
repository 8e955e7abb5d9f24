// How people head the columns of a list of prizes, in our languages.
import { isFigure, isRunningCount } from "~/domain/basics/sheets/cell-looks";
import { anyOf, type Meaning } from "~/domain/basics/sheets/meanings";
import { withoutPieces } from "~/domain/basics/sheets/read-cells";
import type { PrizeForm } from "~/domain/prizes/catalogue/prize-schema";

export const UNLIMITED = /^(unlimited|unbegrenzt|illimit|ilimitad|onbeperkt|∞)/i;

const isCount = (cell: string): boolean => isFigure(withoutPieces(cell)) || UNLIMITED.test(cell);

const isDate = (cell: string): boolean => /\d[./-] ?\d+[./-]|\p{L}\P{L}* \d{4}\b/u.test(cell);

/** `clear` joins the header of our own export. `withDoors` are the loose ones of a calendar's list. The rest is as in a `Meaning`. */
type Headers = { clear?: string; loose?: string; withDoors?: string } & Pick<
  Meaning,
  "isRequired" | "isMeant" | "mayBe" | "fits"
>;

const hinted = (hint: RegExp): Headers => ({ mayBe: ({ key, cells }) => cells.length > 0 && hint.test(key) });

const HEADERS: Partial<Record<keyof PrizeForm, Headers>> = {
  name: {
    isRequired: true,
    clear: "prize prizename title gewinn lot nom premio nome naam",
    // Preis, prix and prijs are the price too, and nombre is a count in French.
    loose: `preise? prix prijs prijzen nombre prizes gewinne lots premi premios rewards? gifts? items? products?
      artikel article articolo articulo produkt produit prodotto producto bezeichnung titel titre titolo titulo
      (gewinn|preis|produkt|artikel|item|product)name prijsnaam nomdu(lot|prix|cadeau|produit) nome(del)?(premio|prodotto)
      nombredel(premio|producto|regalo) dotations? cadeaux? designation libelle sofort(gewinn|preis)e? sachpreise?
      geschenke? regal[oi]s? omaggio (prize|reward|gift)(name|title) productnaam`,
    fits: (cell) => !isFigure(cell),
  },
  description: {
    clear: "details beschreibung descrizione",
    loose: "prizedescription descriptif descripcion omschrijving beschrijving",
  },
  quantity: {
    isRequired: true,
    clear: "numberofprizes qty count stock anzahl menge quantite quantita cantidad aantal",
    loose: `number numero nombre (numberof)?winners units pieces pcs stuck(zahl)? stk bestand anzahl(der)?(gewinne|preise)
      qte nombrede(lots|prix|gagnants) qta pezzi numero(di)?premi unidades existencias numerodepremios
      hoeveelheid stuks voorraad aantal(prijzen|winnaars) (total|available)(quantity|qty) (quantity|qty)(total|available)
      inventory noof(prizes|winners) kontingent anz gesamt(anzahl|menge) anzahl(der)?gewinner nbr?e?(de)?(lots|gagnants)?
      quantite(totale|disponible) (n|nr|numero)(di)?(premi|vincitori) uds cant (no?|numero)de(premios|ganadores)`,
    isMeant: ({ cells }) => cells.some(isCount) && !isRunningCount(cells),
    fits: isCount,
  },
  drawType: { clear: "drawtype" },
  otherOdds: {
    clear: "chance chanceofwinning probability percentage onein gewinnchance",
    loose: `(win|winning)(chance|probability|rate|odds) chances? oddsofwinning 1in[xn]? percent (gewinn)?wahrscheinlichkeit
      gewinnquote prozent probabilite(degain)? chances?de(gain|gagner) pourcentage probabilita(divincita)? percentuale
      likelihood tauxdegain (de)?probabilidad(es)?(deganar)? porcentaje (win)?kans(en)? waarschijnlijkheid`,
    mayBe: ({ header, key, cells }) =>
      cells.length > 0 &&
      (/^(%|win ?%|% ?win)$/i.test(header) ||
        /chance|odds|probab|wahrscheinlich|quote|kans|posibilidad|^(weighting|gewichtung|ponderation)$/.test(
          key,
        ) ||
        (key === "weight" && cells.every(isFigure)) ||
        cells.every((cell) => /^1 (in|out of|von|zu|sur|su|de|op) .*\d$/i.test(cell)) ||
        (!header && cells.every((cell) => /%|^1\s*(in|\/|:)/.test(cell)))),
  },
  drawDate: {
    clear: "prizedraw draw ziehung verlosung tirage estrazione",
    loose: `dateofdraw (ziehungs|verlosungs|trekkings)datum (ziehung|verlosung)am auslosung date(du|de)tirage(ausort)?
      tirageausort data(di|dell)?estrazione sorteo fecha(de|del)?sorteo trekking datumtrekking`,
    ...hinted(/^(datum|data|fecha)$|draw|ziehung|tirage|estrazione|sorteo|trekking/),
  },
  uniqueId: {
    clear: "prizeuniqueid id sku reference artikelnummer",
    loose: "referenz riferimento referencia referentie codicearticolo",
  },
  amount: { clear: "betrag montant importo", loose: "importe bedrag" },
  url: { clear: "url website", loose: "lien collegamento enlace" },
  minScore: {
    clear: "minscore",
    loose: "mindestpunktzahl scoreminimum punteggiominimo puntuacionminima minimumscore",
  },
  dailyCap: {
    loose: `dailylimit tageslimit limiteparjour limitegiornaliero limitediario daglimiet
      (max|quantity|qty|anzahl|menge|quantite|quantita|cantidad|aantal)(per|pro|par|al|por)?(day|tag|jour|giorno|dia|dag)`,
  },
  roundId: {
    clear: `(door|day|window)(no|nr|number)? (tur|tuer)(chen)?(nr|nummer)? tag fenster torli case porte fenetre jour
      casella porta finestr(a|ella) giorno puerta ventana casilla dia (deur|vak|luik)(t?je)? dag datum data fecha`,
    ...hinted(/door|turchen|tuerchen|advent|avent|avvento|adviento|^(no|nr|n)$/),
  },
  availableFrom: {
    clear: "canbewonfrom verfugbarab disponible(du|apartirdu|desde) disponibiledal beschikbaarvanaf",
    withDoors: "from start(date)? ab von beginn du debut dal inizio desde vanaf",
    fits: isDate,
  },
  availableUntil: {
    clear: "canbewonuntil verfugbarbis disponible(jusquau|hasta) disponibilefinoal beschikbaartot",
    withDoors: "until to end(date)? bis ende au jusquau fin (fino)?al fine hasta tot",
    fits: isDate,
  },
  leastPlays: { clear: "(least|min|minimum)(numberof)?(doors|plays)" },
  claimBy: { loose: "abholenbis areclameravant ritirareentro reclamarantesde claimenvoor" },
  validUntil: {
    clear: "expires expiry gultigbis",
    loose:
      "expirydate valablejusquau expirele validofinoal scadenza validohasta caducidad geldigtot vervaldatum",
  },
};

export function headersOf(
  field: keyof PrizeForm,
  own: string,
  hasDoors: boolean,
): Omit<Meaning, "id" | "label"> {
  const { clear = "", withDoors, loose = hasDoors ? withDoors : undefined, ...rest } = HEADERS[field] ?? {};
  const date = field === (hasDoors ? "roundId" : "drawDate") ? "date" : "";
  return {
    headers: anyOf(`${own} ${clear} ${date}`),
    looseHeaders: loose ? anyOf(loose) : undefined,
    ...rest,
  };
}
