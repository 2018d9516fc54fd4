function handle(req)
  local key = req.id
  charge{ key = key }
  write{ table = "orders", unique = key }
  return SUCCESS
end
