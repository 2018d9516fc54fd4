function handle(req)
  local key = req.user .. ":" .. req.id
  return db.transaction(function()
    if db.insert("requests", key, {}) then
      charge{ key = key }
      write()
    end
    return SUCCESS
  end)
end
