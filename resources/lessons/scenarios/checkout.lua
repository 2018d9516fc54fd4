function handle(req)
  local key = req.user .. ":" .. req.id
  db.insert("requests", key, { item = req.item, done = false })
  local seen = db.get("requests", key)
  if seen.item ~= req.item then return REJECTED end
  if seen.done then return SUCCESS end
  db.transaction(function()
    -- A repeat waits here, where the Java answers 409.
    if db.update("requests", key, { done = true }, { done = false }) then
      charge{ key = key }
      write()
      outbox()
    end
  end)
  return SUCCESS
end
