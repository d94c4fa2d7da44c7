function love.conf(settings)
  settings.modules.audio = false
end
