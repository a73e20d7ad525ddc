import Foundation
import Platform
import Reports
import SourceExchange

/// Where a compiled library keeps its statics and globals, as offsets from its start.
///
/// It asks `nm`, which comes with the linker on every system, and sees private names too.
struct SymbolTable {
  /// One line of `nm -P`: a name, a letter for its kind, an offset and perhaps a size.
  private struct Symbol {
    /// The letters for data, as against code and ELF's constants.
    private static let dataKinds: Set<String> = ["b", "d", "s"]
    /// How Swift's mangled names end for a global, for a static, and for the flag that says
    /// whether either has been initialised.
    private static let staticEndings: [String] = ["vp", "vpZ", "_Wz"]

    let name: Substring
    let isData: Bool
    let offset: Int
    let size: Int

    init?(line: Substring) {
      let fields = line.split(separator: " ")
      guard fields.count >= 3, let offset = Int(fields[2], radix: 16) else { return nil }

      name = fields[0]
      isData = Self.dataKinds.contains(fields[1].lowercased())
      self.offset = offset
      size = fields.dropFirst(3).first.flatMap { Int($0, radix: 16) } ?? 0
    }

    var isStatic: Bool { isData && Self.staticEndings.contains(where: name.hasSuffix) }
  }

  /// The offset of the function that makes the layout.
  let entryOffset: Int
  let statics: [Range<Int>]

  init(path: String) throws {
    let nm = Locations.program(named: "nm") ?? "/usr/bin/nm"
    let listing = try? Child.run([nm, "-P", "-t", "x", path])?.output
    try self.init(listing: listing ?? "")
  }

  init(listing: String) throws {
    let symbols = listing.split(separator: "\n").compactMap(Symbol.init(line:))

    // Mach-O puts an underscore before each name.
    let entry = symbols.first { $0.name.trimmingPrefix("_") == PreparedLoad.entrySymbol }
    guard let entry else {
      throw Diagnostic(
        .error, .layoutLoad, "`nm` could not list the statics of the compiled layout",
        why: ["It comes with binutils, or with Xcode's command line tools."])
    }

    entryOffset = entry.offset
    statics = symbols.filter(\.isStatic).map { $0.offset..<Self.end(of: $0, among: symbols) }
  }

  /// Mach-O keeps no sizes. There a variable reaches to the next symbol, or the end of its page.
  private static func end(of symbol: Symbol, among symbols: [Symbol]) -> Int {
    guard symbol.size == 0 else { return symbol.offset + symbol.size }

    let pageSize = Int(sysconf(Int32(_SC_PAGESIZE)))
    let endOfPage = (symbol.offset / pageSize + 1) * pageSize
    return symbols.map(\.offset).filter { $0 > symbol.offset }.min() ?? endOfPage
  }
}
