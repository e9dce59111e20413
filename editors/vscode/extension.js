// Starts `pacproof lsp`, and shows in the status bar how the theorems of the active file stand.
const fs = require("fs");
const os = require("os");
const path = require("path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function program() {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const named = vscode.workspace.getConfiguration("pacproof").get("path");
  if (named) {
    const expanded = named.replace(/^~(?=[\\/])/, os.homedir());
    return folder && /[\\/]/.test(expanded) ? path.resolve(folder, expanded) : expanded;
  }
  const inside = process.platform === "win32" ? ".venv/Scripts/pacproof.exe" : ".venv/bin/pacproof";
  const local = folder && vscode.workspace.isTrusted && path.join(folder, inside);
  return local && fs.existsSync(local) ? local : "pacproof";
}

async function activate(context) {
  const statuses = new Map();
  const bar = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  const log = vscode.window.createOutputChannel("pacproof");
  bar.command = "workbench.actions.view.problems";

  function showStatus() {
    const status = statuses.get(vscode.window.activeTextEditor?.document.uri.toString());
    if (!status) return bar.hide();
    const counts = Object.entries(status.theorems).map(([verdict, count]) => `${count} ${verdict}`);
    bar.text = `pacproof: ${status.done ? counts.join(", ") || "no theorem" : "checking"}`;
    bar.show();
  }

  async function start() {
    await deactivate();
    const command = program();
    // Windows looks for a program in the working folder first, which must not be one of a stranger's.
    const server = { command, args: ["lsp"], options: { cwd: os.homedir() } };
    client = new LanguageClient("pacproof", server, {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "pac" })),
      initializationOptions: { status: true },
      outputChannel: log,
    });
    client.onNotification("pacproof/status", (status) => {
      statuses.set(status.uri, status);
      showStatus();
    });
    await client.start().catch(() => {
      const advice = "Install pacproof, and name the program in the setting pacproof.path.";
      vscode.window.showErrorMessage(`Cannot start "${command} lsp". ${advice}`);
    });
  }

  context.subscriptions.push(
    bar,
    log,
    vscode.commands.registerCommand("pacproof.restart", start),
    vscode.window.onDidChangeActiveTextEditor(showStatus),
    vscode.workspace.onDidCloseTextDocument((document) => statuses.delete(document.uri.toString())),
    vscode.workspace.onDidGrantWorkspaceTrust(start),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("pacproof.path") && start()),
  );
  await start();
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

module.exports = { activate, deactivate };
