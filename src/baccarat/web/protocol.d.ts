// Gives the page's type check the server's own types. `run.py lint` generates the file named here.
type Schemas = import("../../../build/openapi").components["schemas"];
type Api<Name extends keyof Schemas> = Schemas[Name];
