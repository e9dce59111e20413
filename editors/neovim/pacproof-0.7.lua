local client
vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = "*.pac",
  callback = function(event)
    vim.bo[event.buf].filetype = "pac"
    client = client or vim.lsp.start_client({ name = "pacproof", cmd = { "pacproof", "lsp" } })
    vim.lsp.buf_attach_client(event.buf, client)
  end,
})
