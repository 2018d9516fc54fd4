-- req.user, req.id, req.item; a .. b joins, ~= is "not equal"
-- db.insert(table, key, { item = ... }) is false if the key is taken
-- db.get(table, key), db.transaction(function() ... end)
-- charge{ key = ... }, write{ unique = ... }, publish(), outbox()
-- return SUCCESS, BUSY or REJECTED
function handle(req)
  charge()
  write()
  publish()
  return SUCCESS
end
