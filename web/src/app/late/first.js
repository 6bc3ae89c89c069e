// Each later bundle imports the first screens. The bundler then keeps their code in a few files and
// not a dozen, which saves the first screen a round trip.
import "../../screens/home/home.jsx";
import "../../screens/play/play.jsx";
