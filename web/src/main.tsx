import { render } from "preact";

render(<h1>Žolík</h1>, document.getElementById("app") as HTMLElement);
