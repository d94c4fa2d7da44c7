-- The token scene on LÖVE, in one SpriteBatch: love THIS_FOLDER COUNT
local ffi = require("ffi")
ffi.cdef("void glFinish(void);")
local opengl = ffi.load("libGL.so.1")
local WIDTH, HEIGHT = 1280, 720
local g = love.graphics

-- The disc lies in the left half of the sheet, and the right half is the bar's green.
local function sheet()
  local data = love.image.newImageData(48, 24)
  data:mapPixel(function(x, y)
    if x >= 24 then return 0, 1, 0, 1 end
    local reach = math.sqrt((x - 11.5) ^ 2 + (y - 11.5) ^ 2)
    local cover = math.max(0, math.min(1, 12.5 - reach))
    if reach < 10 then return 59 / 255, 130 / 255, 246 / 255, cover end
    return 11 / 255, 18 / 255, 32 / 255, cover
  end)
  local image = g.newImage(data)
  image:setFilter("nearest")
  return image
end

function love.run()
  love.window.setMode(WIDTH, HEIGHT, { vsync = 0 })
  g.setNewFont(22)
  local count, xs, ys, dxs, dys = tonumber(arg[2]), {}, {}, {}, {}
  for n = 1, count do
    xs[n], ys[n] = love.math.random() * WIDTH, love.math.random() * HEIGHT
    dxs[n], dys[n] = love.math.random() * 4 - 2, love.math.random() * 4 - 2
  end
  local batch = g.newSpriteBatch(sheet(), 2 * count + 1, "stream")
  local disc, bar = g.newQuad(0, 0, 24, 24, 48, 24), g.newQuad(24, 0, 24, 4, 48, 24)
  local times, total = {}, 0
  while #times < 12 or (#times < 200 and total < 1) do
    local began = love.timer.getTime()
    love.event.pump()
    batch:clear()
    for n = 1, count do
      xs[n], ys[n] = (xs[n] + dxs[n]) % WIDTH, (ys[n] + dys[n]) % HEIGHT
      batch:add(disc, xs[n] - 12, ys[n] - 12)
    end
    for n = 1, count do batch:add(bar, xs[n] - 12, ys[n] - 19) end
    g.clear(8 / 255, 10 / 255, 20 / 255)
    g.draw(batch)
    g.print("CITADEL 100%", 140, 10)
    g.print("Wave 3 - Gold " .. #times .. " - Score 120", 480, 10)
    g.print("CITADEL 100%", 1000, 10)
    g.present()
    opengl.glFinish()
    times[#times + 1] = love.timer.getTime() - began
    total = total + times[#times]
  end
  table.sort(times)
  print(string.format('{"median_ms": %f}', 1000 * times[math.floor(#times / 2)]))
  return function() return 0 end
end
