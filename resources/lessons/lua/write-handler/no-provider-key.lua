function handle(req)
  local key = req.user .. ":" .. req.id
  return db.transaction(function()
    if not db.insert("requests", key, { item = req.item }) then
      local same = db.get("requests", key).item == req.item
      return same and SUCCESS or REJECTED
    end
    charge()
    write()
    outbox()
    return SUCCESS
  end)
end
