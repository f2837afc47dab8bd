-- Makes any bot shop by a policy, by allowing it no other moves. It plays the board as it likes,
-- and every round to its last move.

local choice = rules.state("steer", { allowed = {} })

rules.change("move", "cash_in", {
  legal = function()
    return false
  end,
})

rules.on("allow", "steer", function(move)
  return not game.screen() or choice.allowed[move.text] == true
end)

---@param policy fun(): string[] Returns the moves to choose among, in the shop or at the anvil.
return function(policy)
  rules.on("verdict", "steer", function()
    local screen = game.screen()
    game.set("allow", "steer", { enabled = screen ~= nil })
    if screen then
      choice.allowed = {}
      for _, text in ipairs(screen == "forge_start" and { "begin 1" } or policy()) do
        choice.allowed[text] = true
      end
    end
  end, { order = 1000 })
end
