-- The road of each chapter's map, in fractions of its picture. `tools/maps.lua` paints the land around them.

---@param text string Points such as "14,76 27,78", in hundredths.
---@return MapPoint[]
local function road(text)
  local points = {}
  for x, y in text:gmatch("(%d+),(%d+)") do
    points[#points + 1] = { tonumber(x) / 100, tonumber(y) / 100 }
  end
  return points
end

return {
  meadow = road "14,74 26,77 36,69 33,54 39,41 51,43 57,59 65,74 77,71 79,56 82,44",
  glacier = road "14,44 24,41 29,54 27,70 38,77 55,75 71,77 82,67 76,56 69,48 74,38",
  harbor = road "14,75 17,57 24,43 35,39 44,48 45,65 54,76 66,73 70,58 76,47 84,48",
  jungle = road "14,53 20,69 31,77 41,67 42,49 51,39 60,48 62,67 72,77 81,67 82,50",
  volcano = road "14,44 26,41 33,52 27,65 33,77 50,75 66,77 80,72 74,60 60,56 62,43",
  sky = road "13,72 23,76 30,61 28,46 38,39 48,50 53,69 64,77 72,65 74,52 83,46",
  dunes = road "16,43 27,48 25,64 32,77 45,74 50,57 57,42 66,51 68,70 79,76 83,56",
  mills = road "14,77 29,77 34,64 25,51 30,40 47,40 54,55 58,73 73,76 81,67 82,52",
  hollow = road "14,61 21,45 33,42 37,58 38,74 51,77 58,63 61,45 72,43 76,60 85,72",
  shore = road "14,75 30,77 50,76 70,77 83,66 80,48 66,39 46,39 32,47 38,58 55,58",
}
