vim.filetype.add({ extension = { pac = "pac" } })
vim.lsp.config("pacproof", { cmd = { "pacproof", "lsp" }, filetypes = { "pac" } })
vim.lsp.enable("pacproof")
vim.lsp.inlay_hint.enable()
