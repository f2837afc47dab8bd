-- Those rules have no goals, so here are two for the levels to list.

rules.goal("score", {
  fields = { "points" },
  label = "Score",
  icon = "icons/score.svg",
  progress = function(goal)
    return game.score(), goal.points or error('the goal "score" needs `points`')
  end,
})

rules.goal("collect", {
  fields = { "gem", "count" },
  label = "Collect",
  icon = function(goal)
    return goal.gem
  end,
  progress = function(goal)
    return game.cleared("gem", goal.gem), goal.count or error('the goal "collect" needs `count`')
  end,
})
