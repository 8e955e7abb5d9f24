import { defineStartingTexts } from "~/domain/basics/languages/starting-texts";

/** Each recipe's headline and line, and its example of a prize. */
export const recipeText = defineStartingTexts({
  "starting.recipe.shop.name.v1": "Spin and save",
  "starting.recipe.shop.description.v1": "Spin the wheel, and see what you get for your next order.",
  "starting.recipe.advent.name.v1": "Our advent calendar",
  "starting.recipe.advent.description.v1": "Open a door each day until Christmas.",
  "starting.recipe.fair.name.v1": "Take our quiz",
  "starting.recipe.fair.description.v1": "Show what you know, and be quick about it.",
  "starting.recipe.pack.name.v1": "Is yours a lucky pack?",
  "starting.recipe.pack.description.v1": "Enter the code from your pack, and find out.",
  "starting.recipe.draw.name.v1": "Enter our prize draw",
  "starting.recipe.draw.description.v1": "Leave your details, and keep your fingers crossed.",
  "starting.recipe.prize.name.v1": "Gift box",
  "starting.recipe.prize.description.v1": "A selection of our favourites.",
});
