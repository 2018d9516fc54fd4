function handle(req)
  local key = req.user .. ":" .. req.id
  charge{ key = key }
  db.transaction(function()
    if write{ unique = key } then outbox() end
  end)
  return SUCCESS
end
