-- Uses the server from Neovim's own client, on the open main.tf. Any failure is exit code 1.

local PATIENCE_MS = 120000

local function has_findings(count)
  return vim.wait(PATIENCE_MS, function()
    return #vim.diagnostic.get(0) == count
  end, 20)
end

local function run()
  local id = vim.lsp.start_client({ cmd = { "node", vim.env.PREAPPLY, "lsp", "--stdio" }, root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(0, id)
  assert(has_findings(1), "no finding came")
  local finding = vim.diagnostic.get(0)[1]
  assert(finding.code == "for-each-type" and finding.lnum == 1, vim.inspect(finding))

  local function ask(method, params)
    params.textDocument = { uri = vim.uri_from_bufnr(0) }
    return vim.lsp.buf_request_sync(0, method, params, PATIENCE_MS)[id].result
  end
  local position = { line = finding.lnum, character = finding.col }
  local range = { start = position, ["end"] = position }
  local fix = ask("textDocument/codeAction", { range = range, context = { diagnostics = {} } })[1]
  vim.lsp.util.apply_workspace_edit(fix.edit, "utf-16")
  assert(has_findings(0), "the finding outlived its fix")

  local hover = ask("textDocument/hover", { position = position }).contents.value
  assert(hover:find('"batch"'), hover)
  vim.cmd("write")
end

local passed, failure = pcall(run)
if not passed then
  io.stderr:write(tostring(failure))
end
vim.cmd(passed and "qall" or "cquit")
