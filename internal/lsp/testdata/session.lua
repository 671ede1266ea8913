-- Works on the open feature as a user would, and writes down what Neovim then shows.
local transcript = assert(io.open("transcript", "w"))
local feature = vim.api.nvim_get_current_buf()

local function note(what, text)
  transcript:write(what, ": ", text, "\n")
end

local function await(what, find)
  local found
  assert(vim.wait(180000, function()
    found = find()
    return found
  end, 20), "gave up waiting for " .. what)
  return found
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.api.nvim_replace_termcodes(keys, true, false, true), "mtx", false)
end

local function line(number)
  return vim.api.nvim_buf_get_lines(feature, number - 1, number, true)[1]
end

local function firstDiagnostic()
  return vim.diagnostic.get(feature)[1]
end

-- Stands in for the menu of code actions.
local function choose(title)
  vim.ui.select = function(items, options, done)
    for _, item in ipairs(items) do
      if options.format_item(item):find(title, 1, true) then
        return done(item)
      end
    end
  end
  press("gra")
end

local function session()
  local typo = await("a diagnostic", firstDiagnostic)
  note("underlined", line(typo.lnum + 1):sub(typo.col + 1, typo.end_col))
  press("4G")
  choose('Change "clik"')
  await("the fix", function() return not firstDiagnostic() end)
  note("fixed", vim.trim(line(4)))
  vim.cmd("write")

  press("5G$gd")
  await("rote.yaml", function() return vim.api.nvim_get_current_buf() ~= feature end)
  note("definition", vim.fn.expand("%:t") .. ":" .. vim.fn.line("."))
  vim.api.nvim_set_current_buf(feature)

  press("3G")
  choose("Run this scenario")
  local failure = await("the run", firstDiagnostic)
  note("after the run", "line " .. failure.lnum + 1 .. ": " .. failure.message)

  press("4G$K")
  local float = await("the hover", function() return vim.api.nvim_list_wins()[2] end)
  note("hover", table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(float), 0, -1, true), "\n"))

  -- The answer comes while Neovim waits for a key, so the session ends from there.
  vim.o.completeopt = "menuone"
  vim.api.nvim_create_autocmd("CompleteChanged", { once = true, callback = function() vim.api.nvim_input("<C-y><Esc>") end })
  vim.api.nvim_create_autocmd("InsertLeave", {
    callback = function()
      note("completed", vim.trim(line(7)))
      transcript:close()
      vim.schedule(function() vim.cmd("qall!") end)
    end,
  })
  vim.api.nvim_input('GoAnd I fill in "To<C-x><C-o>')
end

local passed, fault = pcall(session)
if not passed then
  note("fault", fault)
  transcript:close()
  vim.cmd("cquit")
end
