function handle(req)
  local key = req.user .. ":" .. req.id
  if req.attempt > 1 then return SUCCESS end
  charge{ key = key }
  write{ table = "orders", unique = key }
  return SUCCESS
end
