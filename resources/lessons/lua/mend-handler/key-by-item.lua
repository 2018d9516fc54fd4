function handle(req)
  local key = req.user .. ":" .. req.item
  charge{ key = key }
  write{ table = "orders", unique = key }
  return SUCCESS
end
