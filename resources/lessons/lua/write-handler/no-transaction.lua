function handle(req)
  local key = req.user .. ":" .. req.id
  if not db.insert("requests", key, { item = req.item }) then
    local same = db.get("requests", key).item == req.item
    return same and SUCCESS or REJECTED
  end
  charge{ key = key }
  write()
  outbox()
  return SUCCESS
end
