// Plays, leads in each state of consent, and awards in each state.

import { confirmEntry } from "~/domain/leads/confirm-entry.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { awardsAfter, leadsAfter } from "~/domain/leads/follow-leads.server";
import { signedLink } from "~/domain/leads/lead-links.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { withdrawConsent } from "~/domain/leads/withdraw-consent.server";
import { resendMail } from "~/domain/mail/delivery-log.server";
import { simulateVisits } from "~/domain/operator/demo/simulate-visits.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { changePin, setApproval } from "~/domain/prizes/awards/award-settings.server";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import { approveAward, redeemAward, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { addExclusions, removeExclusion } from "~/domain/prizes/draws/exclusions.server";
import { exportWinners } from "~/domain/prizes/import-export/export-prizes.server";
import { seededRandom } from "~/platform/random";

/** Plays up to `goal`, and keeps the play's link. */
async function play(scene, { slug }, handle, { language, goal, ...details } = {}) {
  const stage = liveStage(scene.context, slug);
  const token = await stage.start(language);
  const name = `${handle[0].toUpperCase()}${handle.slice(1)} Roth`;
  const entry = { name, email: `${handle}@example.com`, terms: true, marketing: true, ...details };
  const think = () => {
    scene.clock.now += 1500;
  };
  await playThrough(stage, token, { entry, random: seededRandom(handle), think }, goal);
  const path = `/c/${slug}/play/${token}`;
  scene.links.push(path);
  return { stage, token, path };
}

const leadOf = ({ rows }, handle) =>
  rows("select id from leads where email = ?", `${handle}@example.com`)[0].id;
const awardOf = (scene, handle) =>
  scene.rows("select * from awards where lead_id = ?", leadOf(scene, handle))[0];

export async function addFirstEntries(scene) {
  const { context, owner } = scene;
  const { wheel, drawn, scratch, quiz, memory, puzzle, picture } = scene.campaigns;
  const answers = {
    shop: "b",
    wish: '=More "Gipfeli", please',
    phone: "+41 44 000 00 00",
    born: "1990-03-04",
    club: "yes",
  };
  await play(scene, wheel, "ana", { name: "Zoë Müller", answers });
  await play(scene, wheel, "ben", { language: "de" });
  await play(scene, wheel, "cleo", { language: "fr", name: "Κλειώ Παππά", marketing: false });
  await play(scene, wheel, "dino", { language: "it" });
  for (const handle of ["erased", "erased.last"]) {
    await play(scene, wheel, handle);
    scene.links.pop();
  }

  setApproval(context, owner, drawn.id, true);
  addExclusions(context, owner, drawn.id, "staff@example.com\nformer@example.com\nerased@example.com");
  for (const handle of ["fay", "gil", "hal", "ida", "staff"]) await play(scene, drawn, handle);
  await play(scene, scratch, "jan");
  await play(scene, scratch, "late");
  await play(scene, quiz, "kim");
  await play(scene, quiz, "lars", { language: "de" });
  await play(scene, memory, "mara", { name: "Мария Иванова" });
  await play(scene, puzzle, "nils");
  await play(scene, puzzle, "olga");
  await play(scene, picture, "paul");

  // Enough for low stock. Their retention period will be over.
  for (let i = 1; i <= 9; i++) await play(scene, scene.campaigns.erased, `guest${i}`);
  scene.links.splice(-9);
}

export async function manageEntries(scene) {
  const { context, owner, rows } = scene;
  const { wheel, drawn, puzzle } = scene.campaigns;
  const on = [context, owner, wheel.id];
  confirmEntry(context, leadOf(scene, "jan"), { withConsent: true });
  withdrawConsent(context, entrantById(context, leadOf(scene, "dino")));
  await claimAward(context, puzzle.slug, awardOf(scene, "nils").token);
  redeemAward(...on, awardOf(scene, "ben").id);
  revokeAward(...on, awardOf(scene, "cleo").id, "broke-rules");
  changePin(...on, "246810");
  const mail = rows(
    "select id from jobs where kind = 'winner-mail' and subject = ?",
    `${awardOf(scene, "ana").id}`,
  );
  await resendMail(...on, mail[0].id);

  removeExclusion(context, owner, drawn.id, rows("select id from exclusions where hint like 'fo%'")[0].id);
  exportPerson(context, owner, "erased@example.com");
  erasePerson(context, owner, "erased@example.com");
  exportLeads(...on);
  exportLeads(...on, true);
  exportWinners(...on);
  leadsAfter(...on, { after: 0, limit: 10 });
  awardsAfter(...on, { after: 0, limit: 1 });
  await scene.pass(0);
}

/** Lets `time` pass, with made-up visitors at the wheel. */
export async function addVisits(scene, time) {
  const from = scene.clock.now;
  scene.clock.now += time;
  await simulateVisits(scene.context, scene.campaigns.wheel.slug, 40, from);
  // Slack takes one message at a time, and a draw or an expiry queues mail of its own.
  for (let round = 0; round < 15; round++) await scene.pass(60_000);
}

export async function addLastEntries(scene) {
  const { context, owner } = scene;
  const { wheel, drawn, scratch, quiz, memory } = scene.campaigns;
  // The mailing list has yet to hear of this, so the address waits sealed.
  erasePerson(context, owner, "erased.last@example.com");
  await play(scene, wheel, "quirin", { language: "de" });
  await play(scene, quiz, "rita", { language: "de" });
  await play(scene, scratch, "sven", { language: "fr" });
  const link = signedLink(context, entrantById(context, leadOf(scene, "sven")), "confirm");
  scene.links.push(new URL(link).pathname);

  const [first, second] = scene.rows("select id from awards where needs_approval order by id");
  approveAward(context, owner, drawn.id, first.id);
  revokeAward(context, owner, drawn.id, second.id, "declined");

  await play(scene, wheel, "vera", { language: "it", goal: "form" });
  await play(scene, memory, "willi", { goal: "board" });
  scene.unfinished.spin = (await play(scene, wheel, "xenia", { language: "fr", goal: "board" })).path;
}
