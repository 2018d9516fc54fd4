function handle(req)
  return SUCCESS
end
