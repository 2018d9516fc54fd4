function handle(req)
  local key = req.user .. ":" .. req.id
  -- Committed at once: after a crash the key keeps its item.
  db.insert("requests", key, { item = req.item, done = false })
  local seen = db.get("requests", key)
  if seen.item ~= req.item then return REJECTED end
  if seen.done then return SUCCESS end
  db.transaction(function() -- A repeat waits; the Java answers 409.
    if db.update("requests", key, { done = true }, { done = false }) then
      charge{ key = key }
      write()
      outbox()
    end
  end)
  return SUCCESS
end
