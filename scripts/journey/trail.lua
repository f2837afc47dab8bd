-- After the last level the generator takes over, and the road passes through each chapter's country again.

-- How often the bot `greedy` wins each level on a page of the map: two climbs, with a breather after each.
rules.chapter("The Endless Trail", { endless = { 0.8, 0.7, 0.6, 0.5, 0.4, 0.75, 0.6, 0.5, 0.4, 0.3 } })
