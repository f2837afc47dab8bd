-- Writes every sprite and icon. Run from the project's root: lua5.4 tools/sprites.lua
package.path = "tools/?.lua"

local Canvas = require("lib.canvas")

local GROUPS = {
  "gems",
  "specials",
  "obstacles",
  "icons",
  "faces",
  "toys",
  "fittings",
  "journey",
  "mine",
  "flutter",
  "zen",
  "badges",
  "lights",
  "forge",
  "forge_charms",
}

for _, group in ipairs(GROUPS) do
  for name, draw in pairs((require("sprites." .. group))) do
    local canvas = Canvas.new(128, 128)
    draw(canvas)
    canvas:save(("assets/%s.svg"):format(name))
  end
end

require("sprites.logo")
