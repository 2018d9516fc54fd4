function handle(req)
  local key = req.user .. ":" .. req.id
  charge{ key = key }
  return write{ unique = key } and SUCCESS or REJECTED
end
