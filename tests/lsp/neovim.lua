-- Edits the open proof as a user would, and prints as JSON what Neovim shows.
local function wait(condition)
  assert(vim.wait(150000, condition, 20), "the server did not answer")
end

local function ask(method, line, character)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = character } }
  local _, answer = next(vim.lsp.buf_request_sync(0, method, params, 150000))
  return answer.result
end

local function errors()
  return vim.tbl_map(function(found)
    local line = vim.api.nvim_buf_get_lines(0, found.lnum, found.lnum + 1, true)[1]
    return { line:sub(found.col + 1, found.end_col), found.message }
  end, vim.diagnostic.get(0))
end

local ok, seen = pcall(function()
  local seen = {}
  wait(function() return #errors() == 1 end)
  seen.opened = errors()
  vim.cmd([[%s/ε² ≥ ε/ε² ≤ ε/]])
  wait(function() return #errors() == 0 end)
  seen.hover = ask("textDocument/hover", 7, 8).contents.value
  seen.definition = ask("textDocument/definition", 6, 20).uri
  vim.cmd([[%s/ε < 2/ε < 2·ε/ | %s/2·ε/2·ε²/]])
  wait(function() return #errors() == 1 end)
  seen.edited = errors()
  return seen
end)
io.stdout:write(vim.fn.json_encode(ok and seen or { failure = seen }))
vim.cmd("qall!")
