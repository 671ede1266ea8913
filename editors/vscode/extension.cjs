// Starts `rote lsp`, which does all the work.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const RUN = "rote.run";

/** @type {LanguageClient | undefined} */
let client;
/** Starts and stops take turns, so that no server is left behind. */
let turn = Promise.resolve();

/**
 * A run reads the file on disk, so that is saved first.
 * @param {string} command
 * @param {unknown[]} args
 * @param {(command: string, args: unknown[]) => unknown} next
 */
async function saveBeforeRun(command, args, next) {
  if (command === RUN) {
    const uri = vscode.Uri.parse(String(args[0])).toString();
    await vscode.workspace.textDocuments.find((document) => document.isDirty && document.uri.toString() === uri)?.save();
  }
  return next(command, args);
}

/** @param {vscode.LogOutputChannel} outputChannel */
async function start(outputChannel) {
  const settings = vscode.workspace.getConfiguration("rote");
  const command = settings.get("path") || "rote";
  const patterns = ["**/*.feature", "**/*.plan.{yaml,yml}", "**/rote.yaml"];
  const starting = new LanguageClient(
    "rote",
    { command: String(command), args: ["lsp", ...settings.get("flags", [])] },
    { documentSelector: patterns.map((pattern) => ({ scheme: "file", pattern })), middleware: { executeCommand: saveBeforeRun }, outputChannel },
  );
  try {
    await starting.start();
    client = starting;
  } catch {
    vscode.window.showErrorMessage(`Could not start "${command} lsp". Install rote, or say where it is in the setting rote.path.`);
  }
}

/** The server first ends any run, with its browser and its app. */
async function stop() {
  const stopping = client;
  client = undefined;
  await stopping?.dispose(30_000).catch(() => {});
}

function runAtCursor() {
  const editor = vscode.window.activeTextEditor;
  return editor && vscode.commands.executeCommand(RUN, editor.document.uri.toString(), editor.selection.active.line + 1);
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  const output = vscode.window.createOutputChannel("rote", { log: true });
  const restart = () => (turn = turn.then(stop).then(() => start(output)));
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("rote.runAtCursor", runAtCursor),
    vscode.commands.registerCommand("rote.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("rote") && restart()),
  );
  return restart();
};

exports.deactivate = () => turn.then(stop);
