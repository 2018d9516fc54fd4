function handle(req)
  local key = req.user .. ":" .. req.id
  db.insert("requests", key, { item = req.item })
  if db.get("requests", key).item ~= req.item then
    return REJECTED
  end
  return db.transaction(function()
    if db.get("orders", key) then return SUCCESS end
    charge{ key = key }
    write{ table = "orders", row = key }
    outbox()
    return SUCCESS
  end)
end
