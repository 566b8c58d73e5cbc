// Asks for the whole page in a new language. A reload would lose an unsaved round, which the form carries.
import { stage } from "./page.js";

stage().closest("form").submit();
