function handle(req)
  db.transaction(function()
    local event = req.user .. ":" .. req.id
    if db.insert("inbox", event, {}) then effect("ship") end
  end)
  return SUCCESS
end
