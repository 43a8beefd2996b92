"""Makes the build guide's diagrams, tables and printable parts. Run it through `hardware/render`."""
