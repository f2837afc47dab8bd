-- Materials, from deepest shadow to brightest light; metals are listed as a gradient from top to bottom.
return {
  ruby = "#30000c #7c0018 #d00424 #ff2438 #ff8c80 #fff0ea",
  emerald = "#00281a #016a34 #08b44c #3cea70 #aaffae #f2fff0",
  sapphire = "#060c50 #0a2cac #1266f0 #32a8ff #9ae4ff #f2fdff",
  topaz = "#743c00 #dc9400 #ffcc00 #ffee30 #fffcb0 #ffffff",
  amethyst = "#22044a #5a0ca4 #a028e8 #d462ff #f4b4ff #fff4ff",
  amber = "#580e00 #c03400 #fc6400 #ff9414 #ffcc68 #fffaea",
  diamond = "#28386c #6888c8 #b4d4f4 #ecf8ff #ffffff #ffffff",
  gold = "#fff8cc #ffd75a@0.3 #e39a1e@0.62 #a85c10@0.88 #d8902a",
  steel = "#ffffff #d2dcec@0.3 #8492b0@0.65 #4c5878@0.9 #7e8cac",
  wood = "#e0a45e #b87434 #84481c",
  ink = "#1c1028",
}
