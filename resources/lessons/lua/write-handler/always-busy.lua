function handle(req)
  return BUSY
end
