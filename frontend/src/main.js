// The page is complete without this script, which adds selection, switches and the 3D views.
import { setUpOverlaySwitches, setUpNotation, setUpPrinting } from "./controls.js";
import { setUpSelection } from "./selection.js";
import { setUpSlices } from "./slices.js";
import { setUpViews } from "./views.js";

document.documentElement.classList.add("script");
setUpNotation();
setUpOverlaySwitches();
setUpPrinting();
setUpSelection();
setUpSlices();
setUpViews();
