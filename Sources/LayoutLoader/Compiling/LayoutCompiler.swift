import Foundation
import Platform
import Reports

/// Compiles a user's files into a library, or finds the one that was compiled from the same source before.
package struct LayoutCompiler {
  /// Several errors from one compilation.
  package struct Failure: Error {
    package let diagnostics: [Diagnostic]
  }

  package struct Product {
    package let path: String
    package let name: String
    /// What was loaded, and what its delegate was wired to.
    package let notes: [String]
  }

  private let plan: LoadPlan
  private let cache: LibraryCache
  private let sources: [String]

  package static func compile(_ files: [SourceFile], className: String?) throws -> Product {
    let whole: LayoutCompiler = try LayoutCompiler(LoadPlan(files: files, className: className))
    if let product = whole.cached { return product }
    let pruned: LayoutCompiler? = try whole.plan.pruned.map(LayoutCompiler.init)
    if let product = pruned?.cached { return product }

    guard let output = try whole.compile() else { return whole.product }
    guard let pruned else { throw whole.failure(output) }
    guard let remaining = try pruned.compile() else { return pruned.product }
    throw whole.failure(output.narrowed(to: remaining))
  }

  private init(_ plan: LoadPlan) throws {
    self.plan = plan
    sources = plan.sources(withSettings: true)
    cache = try LibraryCache(sources: sources)
  }

  private var product: Product { Product(path: cache.library, name: plan.entry.name, notes: plan.notes) }
  private var cached: Product? { cache.claim() ? product : nil }

  private func failure(_ output: CompilerOutput) -> Failure {
    Failure(
      diagnostics: output.usersErrors.isEmpty
        ? [plan.needsSetup("the generated wiring does not compile: \(output.generatedErrors[0])")]
        : output.diagnostics(in: plan.project))
  }

  /// Nil if it compiled, and the library is then in the cache.
  private func compile() throws -> CompilerOutput? {
    let scratch: String = try cache.makeScratchFolder()
    defer { try? FileManager.default.removeItem(atPath: scratch) }
    var output: CompilerOutput? = try build(sources, in: scratch)
    // A property that only looks settable must not stop the layout from loading.
    if output?.usersErrors.isEmpty == true { output = try build(plan.sources(withSettings: false), in: scratch) }
    if output == nil { try cache.store(scratch + "/layout.so") }
    return output
  }

  /// Nil if it compiled.
  private func build(_ sources: [String], in folder: String) throws -> CompilerOutput? {
    guard let swiftc = Locations.program(named: "swiftc") else {
      throw Diagnostic(
        .error, .layoutLoad, "loading a layout needs the Swift compiler, and there is no swiftc on the PATH",
        why: ["Everything else works without it."])
    }
    let paths: [String] = sources.indices.map { "\(folder)/Source\($0).swift" }
    for (path, source) in zip(paths, sources) { try Data(source.utf8).write(to: URL(fileURLWithPath: path)) }
    var arguments: [String] = [
      swiftc, "-swift-version", "5", "-Onone", "-wmo", "-gline-tables-only", "-suppress-warnings", "-parse-as-library",
      "-emit-library",
      "-diagnostic-style", "llvm", "-module-name", cache.module, "-I", try Self.moduleFolder(), "-Xfrontend",
      "-import-module", "-Xfrontend",
      "CollectionKit", "-o", folder + "/layout.so",
    ]
    #if os(macOS)
      arguments += ["-Xlinker", "-undefined", "-Xlinker", "dynamic_lookup"]
    #endif
    guard
      let (ending, text) = try Spinner.during(
        "compiling \(plan.entry.name.printable)", after: 0.2, { try Child.run(arguments + paths) })
    else {
      throw Diagnostic.error(.interrupted, "the compiler was stopped")
    }
    guard ending != .exited(0) else { return nil }
    let output: CompilerOutput = CompilerOutput(text, project: plan.project)
    guard output.usersErrors.isEmpty, output.generatedErrors.isEmpty else { return output }
    let hint: [String] =
      text.contains("compiled with")
      ? ["cvsh was built by another version of Swift. Build it again with this one."] : []
    throw Diagnostic(
      .error, .layoutCompile, "swiftc failed: " + text.split(separator: "\n").prefix(6).joined(separator: "\n"),
      why: hint)
  }

  /// Beside an installed binary, or where the package manager leaves them.
  private static func moduleFolder() throws -> String {
    let bin: String = Files.folder(of: Locations.executable)
    guard
      let folder = [bin + "/../lib/cvsh/modules", bin + "/Modules", bin].first(where: {
        Files.exists($0 + "/CollectionKit.swiftmodule")
      })
    else {
      throw Diagnostic(
        .error, .layoutLoad, "CollectionKit.swiftmodule is not beside this program",
        why: ["`scripts/install` puts both in place."])
    }
    return folder
  }
}
