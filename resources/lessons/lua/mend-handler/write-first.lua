function handle(req)
  local key = req.user .. ":" .. req.id
  if write{ unique = key } then charge{ key = key } end
  return SUCCESS
end
