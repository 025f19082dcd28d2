// The guard as the build puts it inside index.html. The build defines DOWNLOADS (sizes by path) and
// TRUSTS_OFFLINE_COPY (a start-up shortcut).
import { download } from "./downloads.js";
import { showFailure } from "./failure.js";
import { canStart, timeToLoad } from "./guard.js";

if (canStart) timeToLoad.then(() => download().forEach((outcome) => outcome.catch(showFailure)));
