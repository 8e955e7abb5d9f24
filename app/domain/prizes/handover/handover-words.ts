import { defineWords } from "~/domain/basics/languages/define-words";

/** For a winner's page and mail alike. */
export const HANDOVER_WORDS = defineWords("handover", {
  barcode: "Barcode of your code",
  copy: "Copy code",
  copied: "Copied",
  toShop: "Use it in the shop",
  download: "Open your prize",
  downloadBy: "Open it by {date}, or it expires.",
  giveAddress: "Enter your address",
  addressBy: "Your prize comes by post. Enter your address by {date}, or it expires.",
  hasAddress: "We have your address, and will send your prize there.",
  seeAddress: "Check your address",
  /** The heading and subject of a mail. */
  reminder: "Your address is still missing",
  youWon: "You have won “{prize}” in “{campaign}”.",
  sent: "Your prize has been sent",
  sentText: "It was marked as sent on {date}.",
  track: "Track the parcel",
  unconfirmedText:
    "Your prize is reserved. Confirm your e-mail address with the link that we sent, and it is yours.",
  unapprovedText: "The organiser is checking this win. You get an e-mail once it is approved.",
  keepPage: "Keep this page’s address: it leads to your prize.",
  form: {
    change: "Change the address",
    changeText: "The parcel may leave at any time, so do this soon.",
    extra: "Flat, floor or company",
    region: "State or province",
    phone: "Phone, for the carrier",
    purpose: "{sponsor} uses this address only to send you the prize.",
    save: "Save address",
    tooLate: "The address can no longer be changed.",
  },
});
