function handle(req)
  local key = req.user .. ":" .. req.id
  pcall(charge, { key = key })
  write{ table = "orders", unique = key }
  return SUCCESS
end
