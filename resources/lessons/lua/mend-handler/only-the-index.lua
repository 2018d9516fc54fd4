function handle(req)
  local key = req.user .. ":" .. req.id
  if db.get("orders", key) then return SUCCESS end
  charge{ key = me }
  write{ table = "orders", unique = key }
  return SUCCESS
end
