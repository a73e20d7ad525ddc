import Language
import LayoutLoader
import Platform
import Rendering
import Reports
import Simulation

/// A command made from files, which no longer needs them.
struct ResolvedInput {
  let command: Command
  var notes: [String] = []
  var sources: [SourceFile] = []
  /// The words that ask for it in a transcript which is saved in that folder.
  var spelling: ((_ folder: String) -> String)?
}

/// The commands that read or write files.
@MainActor
final class FileActions {
  private unowned let interpreter: Interpreter
  /// What `layout reload` compiles. A load that fails counts, so that it can be mended and tried again.
  private var lastLoad: (typed: [String], paths: [String], className: String?)?
  private var hasLoadedSinceAsking: Bool = false
  private var sourcing: [String] = []

  init(interpreter: Interpreter) { self.interpreter = interpreter }

  nonisolated static func read(_ path: String, as name: String? = nil) throws -> TextFile {
    do {
      return TextFile(bytes: try Files.read(path, limit: Limits.fileBytes))
    } catch {
      throw Diagnostic.error(
        (error as? SystemError)?.code == 0 ? .limit : .file, "cannot read \((name ?? path).abridgedPath): \(error)",
        subject: name)
    }
  }

  func loadData(_ file: String, from origin: Origin) throws -> ResolvedInput {
    let path: String = Files.join(origin.folder, file)
    let text: String = try Self.read(path, as: file).text
    do {
      let sections: [NamedSection] = try Spinner.during("reading") { try DataFile.sections(in: text) }
      let summary: String =
        "Read \(sections.reduce(0) { $0 + $1.items.count }.counting("item")) in \(sections.count.counting("section"))."
      return ResolvedInput(command: .data(.loaded(sections, file: file)), notes: [summary]) {
        "data load " + Files.relative(path, from: $0).quotedAsFile
      }
    } catch var error as Diagnostic {
      error.message = "\(file): \(error.message)"
      throw error
    }
  }

  func loadLayout(_ typed: [String], className: String?, from origin: Origin) throws -> ResolvedInput {
    try requireTrust(of: origin, to: "load Swift code")
    (lastLoad, hasLoadedSinceAsking) = ((typed, typed.map { Files.join(origin.folder, $0) }, className), false)
    return try compile(keepsPlace: false)
  }

  func reloadLayout(from origin: Origin) throws -> ResolvedInput {
    try requireTrust(of: origin, to: "load Swift code")
    return try compile(keepsPlace: true)
  }

  private func compile(keepsPlace: Bool) throws -> ResolvedInput {
    guard let (typed, paths, className) = lastLoad else {
      throw Diagnostic.error(.notApplicable, "nothing has been loaded; `layout load FILE` comes first")
    }
    var seen: Set<String> = []
    var sources: [SourceFile] = []
    for (name, path) in zip(typed, paths) {
      let isFolder: Bool = Files.isFolder(path)
      let found: [String] =
        isFolder ? Files.find(in: path, endings: [".swift"]).filter { Files.name(of: $0) != "Package.swift" } : [path]
      guard !found.isEmpty else { throw Diagnostic.error(.file, "there are no Swift files in \(name)", subject: name) }
      for file in found where seen.insert(Files.canonical(file) ?? file).inserted {
        sources.append(
          SourceFile(path: Files.canonical(file) ?? file, text: try Self.read(file, as: isFolder ? nil : name).text))
      }
    }
    let product: LayoutCompiler.Product = try LayoutCompiler.compile(sources, className: className)
    let library: LayoutLibrary = LayoutLibrary(
      path: product.path, name: product.name, sources: typed, requestedClass: className)
    var input: ResolvedInput = ResolvedInput(
      command: .layout(.loaded(library), keepsPlace: keepsPlace && hasLoadedSinceAsking), notes: product.notes,
      sources: sources)
    // A reload after a load that failed is the first load that a saved session knows of.
    if !hasLoadedSinceAsking {
      input.spelling = { folder in
        (["layout load"] + paths.map { Files.relative($0, from: folder).quotedAsFile }
          + (className.map { ["class", $0] } ?? [])).joined(separator: " ")
      }
    }
    hasLoadedSinceAsking = true
    return input
  }

  func writeStarter(to file: String, from origin: Origin) throws -> Report {
    let path: String = Files.join(origin.folder, file)
    guard !Files.exists(path) || (try? Self.read(path).text) == StarterLayout.source else {
      throw Diagnostic.error(.file, "\(file) exists already, and is left as it is", subject: file)
    }
    try write(file, from: origin) { _ in StarterLayout.source }
    return Report(notes: ["Wrote \(file). `layout load \(file.quotedAsFile)` runs it."])
  }

  func source(_ file: String, from origin: Origin) throws -> Report {
    let path: String = Files.join(origin.folder, file)
    let identity: String = Files.canonical(path) ?? path
    guard sourcing.count < Limits.depth, !sourcing.contains(identity) else {
      throw Diagnostic.error(
        .limit, "`source` may be nested at most \(Limits.depth) deep, and a file may not source itself")
    }
    let transcript: Transcript = Transcript(lines: try Self.read(path, as: file).lines)
    sourcing.append(identity)
    defer { sourcing.removeLast() }
    let run: ScriptRun = ScriptRun(
      interpreter: interpreter, origin: Origin(file: path, isTrusted: interpreter.options.isTrusting), echoes: true)
    run.run(transcript)
    guard let line = run.firstFailedLine else { return Report() }
    return Report(diagnostics: [
      .error(.sourceFailed, "\(file) failed at line \(line); what ran before it stays in force")
    ])
  }

  func save(to file: String, from origin: Origin) throws -> Report {
    try write(file, from: origin) { try interpreter.history.transcript(savedIn: $0, like: interpreter) }
    return Report(notes: ["Saved \(interpreter.history.count.counting("command")) to \(file)."])
  }

  func export(to file: String, from origin: Origin) throws -> Report {
    let ending: Substring = file.lowercased().split(separator: ".").last ?? ""
    guard ["svg", "html", "htm"].contains(ending), file.contains(".") else {
      throw Diagnostic.error(.syntax, "the name must end in .svg or .html", subject: file)
    }
    try write(file, from: origin) { _ in
      guard ending == "svg" else { return try interpreter.history.page(like: interpreter) }
      let report: Report = interpreter.send(.look(.show(all: true, ascii: false)))
      guard case .picture(let scene, _) = report.answer else {
        throw report.diagnostics.first ?? .error(.internalFailure, "there is no picture")
      }
      return Figure(scene).svg
    }
    return Report(notes: ["Wrote \(file)."])
  }

  private func write(_ file: String, from origin: Origin, _ content: (_ folder: String) throws -> String) throws {
    try requireTrust(of: origin, to: "write \(file.abridgedPath)")
    let path: String = Files.join(origin.folder, file)
    let text: String = try Spinner.during("writing") { try content(Files.folder(of: path)) }
    do { try Files.write(text, to: path) } catch {
      throw Diagnostic.error(.file, "cannot write \(file.abridgedPath): \(error)", subject: file)
    }
  }

  private func requireTrust(of origin: Origin, to action: String) throws {
    guard !origin.isTrusted else { return }
    let name: String = Files.name(of: origin.file ?? "")
    origin.isTrusted = interpreter.confirm?("\(name) wants to \(action). Trust this file?".printable) ?? false
    guard origin.isTrusted else {
      throw Diagnostic(
        .error, .untrusted, "\(name) may not \(action)",
        why: ["Commands from a file need --trust for that. Read the file first."])
    }
  }
}

extension String {
  fileprivate var abridgedPath: String { utf8.count > 400 ? abridged : self }
}

extension Report {
  init(failure error: any Error) {
    if let failure = error as? LayoutCompiler.Failure {
      self.init(diagnostics: failure.diagnostics)
    } else {
      self.init(diagnostics: [error as? Diagnostic ?? .error(.file, "\(error)")])
    }
  }
}
