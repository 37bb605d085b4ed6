# What an editor says of each key of baton.yaml. A path that starts with a dot fits every key that ends so.
version: The version of this file's format.
repos: The git repositories of the pipeline. Their worktrees lie side by side under these names.
repos.*.path: The top of the repository, relative to this file.
repos.*.base: The branch to start from. By default, the remote's default branch.
repos.*.remote: The git remote to fetch from and push to. By default origin, or else the first.

.forge: Where pull requests are opened, if the remote's URL does not say. The short form is the kind alone.
.forge.kind: The kind of forge, or none.
.forge.url: The forge's front page. Needed for an SSH alias, a web port beside SSH, or a sub-path.
.forge.tokenEnv: The environment variable that holds the token. Its name has the forge's kind and TOKEN in it.
.forge.project: What the repository is called on the forge, as OWNER/NAME.

stages: The stages of the pipeline, in the order that data flows.
stages.name: What plans and reports call the stage.
stages.role: What its files do, which decides the subagents that may write them. One role or a list.
stages.repo: A name under repos.
stages.paths: Globs or folders in that repository. One that starts with ! excludes.
stages.checks: Commands that must pass, run in the repository's worktree.
stages.generate: The command that writes a generated stage. It runs after the schema is edited.
stages.timeoutSeconds: For each of the stage's commands.

probe: Runs the pipeline on sample data, so that its tables can be compared before and after a change.
probe.repo: The repository in whose worktree it runs.
probe.run: A command that leaves tables in the empty folder $BATON_OUT.
probe.upgrade: A command that runs the change on a copy of the base's output, in $BATON_OUT.
probe.inputs: Globs of the sample files, as REPO/GLOB. Values for a new field are planted there.
probe.timeoutSeconds: For each of the probe's commands.

sites: Rules that overrule discovery. Where two disagree, the later wins.
sites.pin: Files that must be edited or dismissed, as REPO/PATH or globs of that form.
sites.exclude: Files that no engine may write, as REPO/PATH or globs of that form.
sites.entity: The only entity for which the rule holds.

audit: Settings of baton audit.
audit.ignore: The gaps that are meant. The short form of an entry is its field alone.
audit.ignore.field: ENTITY.FIELD, where * stands for any text.
audit.ignore.stage: Only a gap in this stage.
audit.ignore.kind: Only a gap of this kind.
audit.ignore.reason: Why the gap is meant.

gates: The gates that must be clear before a run edits, with their options. A plugin may provide others.
.stages: Only for runs that touch one of these stages.
.entities: Only for runs that touch one of these entities.
gates.alerts: Blocks while an alert is firing. One source of alerts, or a list.
gates.alerts.alertmanager: The URL of a Prometheus Alertmanager. ALERTMANAGER_TOKEN is sent if it is set.
gates.alerts.grafana: The URL of a Grafana. GRAFANA_TOKEN is a service account's.
gates.alerts.pagerduty: Open incidents, with PAGERDUTY_TOKEN. Write true for all of them.
gates.alerts.pagerduty.url: The API's address, for the EU region.
gates.alerts.pagerduty.services: The ids of the services whose incidents count.
gates.alerts.pagerduty.teams: The ids of the teams whose incidents count.
gates.alerts.command: Exit 0 is clear. Exit 1 is blocked, with an alert on each line of output.
gates.alerts.match: An alert counts only if it has all of these labels.
gates.alerts.except: An alert with one of these labels does not count.
gates.alerts.tokenEnv: Another environment variable for the token.
gates.alerts.token: Not allowed. Name the token's environment variable with tokenEnv.
gates.alerts.timeoutSeconds: For each request or command.
gates.reviewers: Finds who must review, by CODEOWNERS, and blocks on a file that has no owner.
gates.reviewers.require: Where a file with no owner blocks. Write true, false, or some stages or entities.
gates.reviewers.owners: Owners beside those of CODEOWNERS.
gates.reviewers.owners.paths: Only for these files, as REPO/GLOB.
gates.reviewers.owners.reviewers: Each is "@user", "@org/team" or an email address.
gates.reviewers.privacy: Who also reviews when a field is sensitive.
gates.reviewers.privacy.reviewers: Each is "@user", "@org/team" or an email address.
gates.reviewers.privacy.fields: The words that make a field sensitive, in place of the built-in list.
gates.reviewers.syntax: How CODEOWNERS is read, in place of the forge's way.
gates.freeze: Blocks during a window of time. One window, or a list.
gates.freeze.name: What the report calls it.
gates.freeze.from: Its start, as 2027-01-04, "Dec 20", "day 28", "day -1" or Fri, with or without a time such as 16:00.
gates.freeze.to: Its end, in the same form as from. With no time, it takes in that whole day.
gates.freeze.timeZone: UTC or an IANA zone, such as Europe/Berlin.
gates.overlap: Blocks while another run or pull request is open on the same entity or files.
gates.overlap.pullRequests: Which open pull requests count.

subagents: Packages or folders to load beside the built-in subagents. They are trusted code.
plugins: The same as subagents, under a name that suits a plugin with no subagent.
.use: The package, or a folder relative to this file.
.replaces: The names that it may take over from Baton or from another plugin.

model: PROVIDER:NAME, where the provider is openai, anthropic or ollama. With none, no model is called.
models: A model for some subagents, by their names, in place of model.
retryModel: The model that tries again after a failed attempt.
smallModels: Models to ask about one site at a time, whether or not they take tools.
budget: The most that one run may spend on models.
budget.tokens: Input and output tokens together.
budget.calls: Calls of a model.
budget.seconds: Time spent in those calls.

agent: The coding agent that --engine agent runs. The short form is its command alone.
agent.command: claude, codex, gemini, opencode, or any command.
agent.protocol: How to speak to it. By default acp for those four, and plain for any other.
agent.allow: The kinds of request to grant, beside reading and editing in its worktrees.
agent.timeoutSeconds: For each attempt.

sandbox: Confines agents and the commands in this file. The short forms are true and false.
sandbox.network: Whether they reach the network. With agent, only the agent does.
sandbox.writable: More paths that they may write, from this file's folder or ~.
sandbox.hidden: More paths that they see as empty.

cluster: The servers through which workers take this workspace's runs.
cluster.postgres: postgres://USER@HOST:PORT/DATABASE. The password goes in BATON_POSTGRES_PASSWORD.
cluster.temporal: The Temporal server. The short form is its address alone.
cluster.temporal.address: HOST:PORT.
cluster.temporal.namespace: Temporal's namespace.
cluster.temporal.tls: Write true, or give the files for a private authority or for mutual TLS.
cluster.temporal.tls.ca: The file of the authority's certificate.
cluster.temporal.tls.cert: The file of this client's certificate.
cluster.temporal.tls.key: The file of this client's key.
cluster.temporal.tls.serverName: The name to expect in the server's certificate.
cluster.name: The name of the workspace's schema in PostgreSQL, and of its task queue.
cluster.takeoverSeconds: How long a worker may be silent before another takes its run.
