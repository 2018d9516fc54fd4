function handle(req)
  return REJECTED
end
