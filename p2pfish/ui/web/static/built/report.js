// Made by scripts/page.py. Don't edit it. It holds Preact (MIT licence) and htm (Apache 2.0): see vendor/.
var ee,m,Ne,I,Fe,Me,Ht,Y={},We=[],Rt=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i;function C(e,t){for(var n in t)e[n]=t[n];return e}function ze(e){var t=e.parentNode;t&&t.removeChild(e)}function Be(e,t,n){var s,r,o,i={};for(o in t)o=="key"?s=t[o]:o=="ref"?r=t[o]:i[o]=t[o];if(arguments.length>2&&(i.children=arguments.length>3?ee.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(o in e.defaultProps)i[o]===void 0&&(i[o]=e.defaultProps[o]);return J(e,i,s,r,null)}function J(e,t,n,s,r){var o={type:e,props:t,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__d:void 0,__c:null,__h:null,constructor:void 0,__v:r??++Ne};return m.vnode!=null&&m.vnode(o),o}function te(e){return e.children}function K(e,t){this.props=e,this.context=t}function H(e,t){if(t==null)return e.__?H(e.__,e.__.__k.indexOf(e)+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?H(e):null}function qe(e){var t,n;if((e=e.__)!=null&&e.__c!=null){for(e.__e=e.__c.base=null,t=0;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null){e.__e=e.__c.base=n.__e;break}return qe(e)}}function Se(e){(!e.__d&&(e.__d=!0)&&I.push(e)&&!X.__r++||Me!==m.debounceRendering)&&((Me=m.debounceRendering)||Fe)(X)}function X(){for(var e;X.__r=I.length;)e=I.sort(function(t,n){return t.__v.__b-n.__v.__b}),I=[],e.some(function(t){var n,s,r,o,i,c;t.__d&&(i=(o=(n=t).__v).__e,(c=n.__P)&&(s=[],(r=C({},o)).__v=o.__v+1,de(c,o,r,n.__n,c.ownerSVGElement!==void 0,o.__h!=null?[i]:null,s,i??H(o),o.__h),Ge(s,o),o.__e!=i&&qe(o)))})}function Ve(e,t,n,s,r,o,i,c,u,h){var l,f,p,d,_,k,v,$=s&&s.__k||We,b=$.length;for(n.__k=[],l=0;l<t.length;l++)if((d=n.__k[l]=(d=t[l])==null||typeof d=="boolean"?null:typeof d=="string"||typeof d=="number"||typeof d=="bigint"?J(null,d,null,null,d):Array.isArray(d)?J(te,{children:d},null,null,null):d.__b>0?J(d.type,d.props,d.key,null,d.__v):d)!=null){if(d.__=n,d.__b=n.__b+1,(p=$[l])===null||p&&d.key==p.key&&d.type===p.type)$[l]=void 0;else for(f=0;f<b;f++){if((p=$[f])&&d.key==p.key&&d.type===p.type){$[f]=void 0;break}p=null}de(e,d,p=p||Y,r,o,i,c,u,h),_=d.__e,(f=d.ref)&&p.ref!=f&&(v||(v=[]),p.ref&&v.push(p.ref,null,d),v.push(f,d.__c||_,d)),_!=null?(k==null&&(k=_),typeof d.type=="function"&&d.__k!=null&&d.__k===p.__k?d.__d=u=Ue(d,u,e):u=je(e,d,p,$,_,u),h||n.type!=="option"?typeof n.type=="function"&&(n.__d=u):e.value=""):u&&p.__e==u&&u.parentNode!=e&&(u=H(p))}for(n.__e=k,l=b;l--;)$[l]!=null&&(typeof n.type=="function"&&$[l].__e!=null&&$[l].__e==n.__d&&(n.__d=H(s,l+1)),Ke($[l],$[l]));if(v)for(l=0;l<v.length;l++)Je(v[l],v[++l],v[++l])}function Ue(e,t,n){var s,r;for(s=0;s<e.__k.length;s++)(r=e.__k[s])&&(r.__=e,t=typeof r.type=="function"?Ue(r,t,n):je(n,r,r,e.__k,r.__e,t));return t}function je(e,t,n,s,r,o){var i,c,u;if(t.__d!==void 0)i=t.__d,t.__d=void 0;else if(n==null||r!=o||r.parentNode==null)e:if(o==null||o.parentNode!==e)e.appendChild(r),i=null;else{for(c=o,u=0;(c=c.nextSibling)&&u<s.length;u+=2)if(c==r)break e;e.insertBefore(r,o),i=o}return i!==void 0?i:r.nextSibling}function Ce(e,t,n){t[0]==="-"?e.setProperty(t,n):e[t]=n==null?"":typeof n!="number"||Rt.test(t)?n:n+"px"}function G(e,t,n,s,r){var o;e:if(t==="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof s=="string"&&(e.style.cssText=s=""),s)for(t in s)n&&t in n||Ce(e.style,t,"");if(n)for(t in n)s&&n[t]===s[t]||Ce(e.style,t,n[t])}else if(t[0]==="o"&&t[1]==="n")o=t!==(t=t.replace(/Capture$/,"")),t=t.toLowerCase()in e?t.toLowerCase().slice(2):t.slice(2),e.l||(e.l={}),e.l[t+o]=n,n?s||e.addEventListener(t,o?Ee:Te,o):e.removeEventListener(t,o?Ee:Te,o);else if(t!=="dangerouslySetInnerHTML"){if(r)t=t.replace(/xlink[H:h]/,"h").replace(/sName$/,"s");else if(t!=="href"&&t!=="list"&&t!=="form"&&t!=="tabIndex"&&t!=="download"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n!=null&&(n!==!1||t[0]==="a"&&t[1]==="r")?e.setAttribute(t,n):e.removeAttribute(t))}}function Te(e){this.l[e.type+!1](m.event?m.event(e):e)}function Ee(e){this.l[e.type+!0](m.event?m.event(e):e)}function de(e,t,n,s,r,o,i,c,u){var h,l,f,p,d,_,k,v,$,b,A,g=t.type;if(t.constructor!==void 0)return null;n.__h!=null&&(u=n.__h,c=t.__e=n.__e,t.__h=null,o=[c]),(h=m.__b)&&h(t);try{e:if(typeof g=="function"){if(v=t.props,$=(h=g.contextType)&&s[h.__c],b=h?$?$.props.value:h.__:s,n.__c?k=(l=t.__c=n.__c).__=l.__E:("prototype"in g&&g.prototype.render?t.__c=l=new g(v,b):(t.__c=l=new K(v,b),l.constructor=g,l.render=Ot),$&&$.sub(l),l.props=v,l.state||(l.state={}),l.context=b,l.__n=s,f=l.__d=!0,l.__h=[]),l.__s==null&&(l.__s=l.state),g.getDerivedStateFromProps!=null&&(l.__s==l.state&&(l.__s=C({},l.__s)),C(l.__s,g.getDerivedStateFromProps(v,l.__s))),p=l.props,d=l.state,f)g.getDerivedStateFromProps==null&&l.componentWillMount!=null&&l.componentWillMount(),l.componentDidMount!=null&&l.__h.push(l.componentDidMount);else{if(g.getDerivedStateFromProps==null&&v!==p&&l.componentWillReceiveProps!=null&&l.componentWillReceiveProps(v,b),!l.__e&&l.shouldComponentUpdate!=null&&l.shouldComponentUpdate(v,l.__s,b)===!1||t.__v===n.__v){l.props=v,l.state=l.__s,t.__v!==n.__v&&(l.__d=!1),l.__v=t,t.__e=n.__e,t.__k=n.__k,t.__k.forEach(function(j){j&&(j.__=t)}),l.__h.length&&i.push(l);break e}l.componentWillUpdate!=null&&l.componentWillUpdate(v,l.__s,b),l.componentDidUpdate!=null&&l.__h.push(function(){l.componentDidUpdate(p,d,_)})}l.context=b,l.props=v,l.state=l.__s,(h=m.__r)&&h(t),l.__d=!1,l.__v=t,l.__P=e,h=l.render(l.props,l.state,l.context),l.state=l.__s,l.getChildContext!=null&&(s=C(C({},s),l.getChildContext())),f||l.getSnapshotBeforeUpdate==null||(_=l.getSnapshotBeforeUpdate(p,d)),A=h!=null&&h.type===te&&h.key==null?h.props.children:h,Ve(e,Array.isArray(A)?A:[A],t,n,s,r,o,i,c,u),l.base=t.__e,t.__h=null,l.__h.length&&i.push(l),k&&(l.__E=l.__=null),l.__e=!1}else o==null&&t.__v===n.__v?(t.__k=n.__k,t.__e=n.__e):t.__e=Lt(n.__e,t,n,s,r,o,i,u);(h=m.diffed)&&h(t)}catch(j){t.__v=null,(u||o!=null)&&(t.__e=c,t.__h=!!u,o[o.indexOf(c)]=null),m.__e(j,t,n)}}function Ge(e,t){m.__c&&m.__c(t,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(s){s.call(n)})}catch(s){m.__e(s,n.__v)}})}function Lt(e,t,n,s,r,o,i,c){var u,h,l,f=n.props,p=t.props,d=t.type,_=0;if(d==="svg"&&(r=!0),o!=null){for(;_<o.length;_++)if((u=o[_])&&(u===e||(d?u.localName==d:u.nodeType==3))){e=u,o[_]=null;break}}if(e==null){if(d===null)return document.createTextNode(p);e=r?document.createElementNS("http://www.w3.org/2000/svg",d):document.createElement(d,p.is&&p),o=null,c=!1}if(d===null)f===p||c&&e.data===p||(e.data=p);else{if(o=o&&ee.call(e.childNodes),h=(f=n.props||Y).dangerouslySetInnerHTML,l=p.dangerouslySetInnerHTML,!c){if(o!=null)for(f={},_=0;_<e.attributes.length;_++)f[e.attributes[_].name]=e.attributes[_].value;(l||h)&&(l&&(h&&l.__html==h.__html||l.__html===e.innerHTML)||(e.innerHTML=l&&l.__html||""))}if((function(k,v,$,b,A){var g;for(g in $)g==="children"||g==="key"||g in v||G(k,g,null,$[g],b);for(g in v)A&&typeof v[g]!="function"||g==="children"||g==="key"||g==="value"||g==="checked"||$[g]===v[g]||G(k,g,v[g],$[g],b)})(e,p,f,r,c),l)t.__k=[];else if(_=t.props.children,Ve(e,Array.isArray(_)?_:[_],t,n,s,r&&d!=="foreignObject",o,i,o?o[0]:n.__k&&H(n,0),c),o!=null)for(_=o.length;_--;)o[_]!=null&&ze(o[_]);c||("value"in p&&(_=p.value)!==void 0&&(_!==e.value||d==="progress"&&!_)&&G(e,"value",_,f.value,!1),"checked"in p&&(_=p.checked)!==void 0&&_!==e.checked&&G(e,"checked",_,f.checked,!1))}return e}function Je(e,t,n){try{typeof e=="function"?e(t):e.current=t}catch(s){m.__e(s,n)}}function Ke(e,t,n){var s,r;if(m.unmount&&m.unmount(e),(s=e.ref)&&(s.current&&s.current!==e.__e||Je(s,null,t)),(s=e.__c)!=null){if(s.componentWillUnmount)try{s.componentWillUnmount()}catch(o){m.__e(o,t)}s.base=s.__P=null}if(s=e.__k)for(r=0;r<s.length;r++)s[r]&&Ke(s[r],t,typeof e.type!="function");n||e.__e==null||ze(e.__e),e.__e=e.__d=void 0}function Ot(e,t,n){return this.constructor(e,n)}function ne(e,t,n){var s,r,o;m.__&&m.__(e,t),r=(s=typeof n=="function")?null:n&&n.__k||t.__k,o=[],de(t,e=(!s&&n||t).__k=Be(te,null,[e]),r||Y,Y,t.ownerSVGElement!==void 0,!s&&n?[n]:r?null:t.firstChild?ee.call(t.childNodes):null,o,!s&&n?n:r?r.__e:t.firstChild,s),Ge(o,e)}ee=We.slice,m={__e:function(e,t){for(var n,s,r;t=t.__;)if((n=t.__c)&&!n.__)try{if((s=n.constructor)&&s.getDerivedStateFromError!=null&&(n.setState(s.getDerivedStateFromError(e)),r=n.__d),n.componentDidCatch!=null&&(n.componentDidCatch(e),r=n.__d),r)return n.__E=n}catch(o){e=o}throw e}},Ne=0,K.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!==this.state?this.__s:this.__s=C({},this.state),typeof e=="function"&&(e=e(C({},n),this.props)),e&&C(n,e),e!=null&&this.__v&&(t&&this.__h.push(t),Se(this))},K.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Se(this))},K.prototype.render=te,I=[],Fe=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,X.__r=0,Ht=0;var N,w,Ae,Z=0,ue=[],He=m.__b,Re=m.__r,Le=m.diffed,Oe=m.__c,Pe=m.unmount;function se(e,t){m.__h&&m.__h(w,e,Z||t),Z=0;var n=w.__H||(w.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function M(e){return Z=1,Pt(Qe,e)}function Pt(e,t,n){var s=se(N++,2);return s.t=e,s.__c||(s.__=[n?n(t):Qe(void 0,t),function(r){var o=s.t(s.__[0],r);s.__[0]!==o&&(s.__=[o,s.__[1]],s.__c.setState({}))}],s.__c=w),s.__}function oe(e,t){var n=se(N++,3);!m.__s&&he(n.__H,t)&&(n.__=e,n.__H=t,w.__H.__h.push(n))}function S(e,t){var n=se(N++,4);!m.__s&&he(n.__H,t)&&(n.__=e,n.__H=t,w.__h.push(n))}function E(e){return Z=5,Dt(function(){return{current:e}},[])}function Dt(e,t){var n=se(N++,7);return he(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function It(){ue.forEach(function(e){if(e.__P)try{e.__H.__h.forEach(Q),e.__H.__h.forEach(pe),e.__H.__h=[]}catch(t){e.__H.__h=[],m.__e(t,e.__v)}}),ue=[]}m.__b=function(e){w=null,He&&He(e)},m.__r=function(e){Re&&Re(e),N=0;var t=(w=e.__c).__H;t&&(t.__h.forEach(Q),t.__h.forEach(pe),t.__h=[])},m.diffed=function(e){Le&&Le(e);var t=e.__c;t&&t.__H&&t.__H.__h.length&&(ue.push(t)!==1&&Ae===m.requestAnimationFrame||((Ae=m.requestAnimationFrame)||function(n){var s,r=function(){clearTimeout(o),De&&cancelAnimationFrame(s),setTimeout(n)},o=setTimeout(r,100);De&&(s=requestAnimationFrame(r))})(It)),w=void 0},m.__c=function(e,t){t.some(function(n){try{n.__h.forEach(Q),n.__h=n.__h.filter(function(s){return!s.__||pe(s)})}catch(s){t.some(function(r){r.__h&&(r.__h=[])}),t=[],m.__e(s,n.__v)}}),Oe&&Oe(e,t)},m.unmount=function(e){Pe&&Pe(e);var t=e.__c;if(t&&t.__H)try{t.__H.__.forEach(Q)}catch(n){m.__e(n,t.__v)}};var De=typeof requestAnimationFrame=="function";function Q(e){var t=w;typeof e.__c=="function"&&e.__c(),w=t}function pe(e){var t=w;e.__c=e.__(),w=t}function he(e,t){return!e||e.length!==t.length||t.some(function(n,s){return n!==e[s]})}function Qe(e,t){return typeof t=="function"?t(e):t}var Ye=function(e,t,n,s){var r;t[0]=0;for(var o=1;o<t.length;o++){var i=t[o++],c=t[o]?(t[0]|=i?1:2,n[t[o++]]):t[++o];i===3?s[0]=c:i===4?s[1]=Object.assign(s[1]||{},c):i===5?(s[1]=s[1]||{})[t[++o]]=c:i===6?s[1][t[++o]]+=c+"":i?(r=e.apply(c,Ye(e,c,n,["",null])),s.push(r),c[0]?t[0]|=2:(t[o-2]=0,t[o]=r)):s.push(c)}return s},Ie=new Map,a=function(e){var t=Ie.get(this);return t||(t=new Map,Ie.set(this,t)),(t=Ye(this,t.get(e)||(t.set(e,t=(function(n){for(var s,r,o=1,i="",c="",u=[0],h=function(p){o===1&&(p||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,p,i):o===3&&(p||i)?(u.push(3,p,i),o=2):o===2&&i==="..."&&p?u.push(4,p,0):o===2&&i&&!p?u.push(5,0,!0,i):o>=5&&((i||!p&&o===5)&&(u.push(o,0,i,r),o=6),p&&(u.push(o,p,0,r),o=6)),i=""},l=0;l<n.length;l++){l&&(o===1&&h(),h(l));for(var f=0;f<n[l].length;f++)s=n[l][f],o===1?s==="<"?(h(),u=[u],o=3):i+=s:o===4?i==="--"&&s===">"?(o=1,i=""):i=s+i[0]:c?s===c?c="":i+=s:s==='"'||s==="'"?c=s:s===">"?(h(),o=1):o&&(s==="="?(o=5,r=i,i=""):s==="/"&&(o<5||n[l][f+1]===">")?(h(),o===3&&(u=u[0]),o=u,(u=u[0]).push(2,0,o),o=0):s===" "||s==="	"||s===`
`||s==="\r"?(h(),o=2):i+=s),o===3&&i==="!--"&&(o=4,u=u[0])}return h(),u})(e)),t),arguments,[])).length>1?t:t[0]}.bind(Be);var Nt={shield:"M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12l2 2 4-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1",book:"M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5zv13.5",sliders:"M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",chat:"M4 5h16v11H10l-4 4v-4H4z",phone:"M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",bot:"M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM12 8V4M9 12v2M15 12v2",lock:"M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",back:"M15 5l-7 7 7 7",forward:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",tick:"M5 13l4 4L19 7",pause:"M9 5v14M15 5v14",clock:"M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",screen:"M4 5h16v11H4zM9 20h6M12 16v4",save:"M12 4v11M7 11l5 5 5-5M5 20h14",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z"},T=(e,t)=>`${e} ${t}${e===1?"":"s"}`,y=(...e)=>e.filter(Boolean).join(" "),Xe=e=>[e.slice(0,-1).join(", "),...e.slice(-1)].filter(Boolean).join(" and ");function x({name:e}){return a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Nt[e]} /></svg>`}function $e({icon:e,label:t,onClick:n,kind:s}){return a`<button class=${y("tool",s)} aria-label=${t} onClick=${n}>
    <${x} name=${e} /><span>${t}</span>
  </button>`}function fe({person:e,name:t,team:n,hue:s}){let r=e?.kind==="bot"&&!n?a`<${x} name="bot" />`:[...t][0].toUpperCase();return a`<span class=${y("avatar",n?`team-${n.slice(-1)}`:s&&"tinted")}
    style=${s&&{"--hue":String(s)}} aria-hidden="true">${r}</span>`}function _e({team:e}){return a`<${fe} name=${e.slice(-1)} team=${e} />`}function F({text:e}){return e.split(/((?:10|[2-9JQKA])[♥♦])/).map((t,n)=>n%2?a`<span class="red-text">${t}</span>`:t)}function re({kind:e,children:t}){let n=E();return S(()=>n.current.focus({preventScroll:!0}),[]),a`<h1 class=${e} ref=${n} tabindex="-1">${t}</h1>`}function ae({title:e,onClose:t,kind:n,tool:s,children:r}){let o=E();return S(()=>{let[u,h]=[o.current,document.activeElement];return u.showModal(),u.querySelector(".quiet").focus(),()=>{u.close(),h?.focus()}},[]),a`<dialog ref=${o} class=${n} aria-label=${e} onCancel=${u=>{u.preventDefault(),t()}} onClick=${u=>u.target===o.current&&t()}>
    <div class="dialog-head">
      <h2>${e}</h2>
      ${s}
      <button class="quiet" aria-label="Close" onClick=${t}><${x} name="close" /></button>
    </div>
    <div class="dialog-body" tabindex="0">${r}</div>
  </dialog>`}function Ft(e){let[t]=M(()=>matchMedia(e)),[n,s]=M(t.matches);return oe(()=>(t.onchange=()=>s(t.matches),()=>t.onchange=null),[]),n}function Ze(e){let t=Ft("(prefers-color-scheme: dark)");document.documentElement.dataset.theme=e==="auto"?t?"dark":"light":e}function le({words:e}){return a`<span class="words">${e.map(t=>a`<b>${t}</b> `)}</span>`}function et({rules:e,onClose:t}){return a`<${ae} title=${`How to play ${e.title}`} onClose=${t}>
    <ol class="basics">${e.basics.map(n=>a`<li>${n}</li>`)}</ol>
    <h3>At this table</h3>
    <dl class="facts">${e.options.map(([n,s])=>a`<dt>${n}</dt><dd>${s}</dd>`)}</dl>
  <//>`}function tt({game:e}){return a`<h3>Players and their keys</h3>
    <dl class="facts keys">
      ${e.people.map(t=>a`<dt>${t.name}</dt><dd><code>${t.fingerprint}</code> ${t.role&&a`<small>${t.role}</small>`}</dd>`)}
    </dl>
    ${e.disclosures.map(t=>a`<p>${t}</p>`)}`}function nt({checks:e}){return a`<h3>Checked again afterwards</h3>
    <ul class="basics">${e.map(t=>a`<li>${t}</li>`)}</ul>`}var W=e=>e==="opened"||e==="proved";function z({findings:e}){return a`<p class=${`verdict ${e.verdict}`}>
    <${x} name=${W(e.verdict)?"shield":"warning"} /><span>${[...e.reasons,e.verdict_words].join(" ")}</span>
  </p>`}function st({placings:e}){return a`<ol class="placings">
    ${e.map(t=>a`<li class=${y(t.has_won&&"won")}>
        ${t.has_won&&a`<${x} name="crown" />`}<span>${t.name}</span><b>${t.score}</b>
      </li>`)}
  </ol>`}var ot="";function R({warnings:e=[]}){return e.map(t=>a`<p class="banner"><${x} name="warning" /><span>${t}</span></p>`)}function Wt({seat:e}){let{substitute:t}=e;return a`<li class=${y(e.has_won&&"won")}>
    <span class="names">
      <span>
        <bdi>${e.name}</bdi>
        ${e.has_won&&a` <${x} name="crown" /><span class="unseen">, a winner</span>`}
        ${e.note&&a` <small>${e.note}</small>`}
      </span>
      <small><code>${e.fingerprint}</code></small>
      ${t&&a`<small>then ${t.name}, ${t.role} <code>${t.fingerprint}</code></small>`}
    </span>
    <b>${e.score}</b>
  </li>`}function rt({files:e,linkTo:t}){let n=(s,r)=>{let o=()=>{ot=r};return a`<a class="button" href=${r} aria-label=${`Replay ${s.name}`} onClick=${o}>Replay</a>`};return a`<ul class="files">
    ${e.map(s=>a`<li key=${s.number}>
        <${x} name=${W(s.verdict)?"shield":"warning"} />
        <span class="names"><b>${s.name}</b><small>Verdict: ${s.verdict}. ${s.words}</small></span>
        ${t&&n(s,t(s.number))}
      </li>`)}
  </ul>`}function zt({game:e,linkTo:t}){return a`<section class="panel ruling">
    <div>
      <h2>${e.headline}</h2>
      ${e.house_rules.length>0&&a`<small>House rules: ${e.house_rules.join("; ")}</small>`}
    </div>
    <ol class="placings">${e.seats.map(n=>a`<${Wt} seat=${n} />`)}</ol>
    ${e.reasons.map(n=>a`<p>${n}</p>`)}
    <${R} warnings=${e.warnings} />
    ${e.words.map(n=>a`<p><small>Table words</small> <${le} words=${n} /></p>`)}
    <h3>From ${T(e.files.length,"record")}</h3>
    <${rt} files=${e.files} linkTo=${t} />
  </section>`}function at({rulings:e,linkTo:t,children:n}){let{games:s,damaged:r,faults:o}=e;return S(()=>{document.title="Rulings \xB7 p2pfish",[...document.querySelectorAll(".files a")].find(c=>c.getAttribute("href")===ot)?.focus()},[]),a`<div class="rulings">
    <header class="bar">
      <${re} kind="brand">${s.length?`Rulings on ${T(s.length,"game")}`:"No rulings"}<//>
      ${n&&a`<nav aria-label="Rulings">${n}</nav>`}
    </header>
    <main>
      <${R} warnings=${o} />
      ${s.map(i=>a`<${zt} game=${i} linkTo=${t} />`)}
      ${r.length>0&&a`<section class="panel"><h2>In no ruling</h2><${rt} files=${r} /></section>`}
    </main>
  </div>`}function lt({href:e}){return a`<a class="button tool" href=${e} aria-label="Back"><${x} name="back" /><span>Back</span></a>`}var ut={C:{word:"clubs",path:"M10 .6a4.5 4.5 0 0 0-3.9 6.7A4.5 4.5 0 1 0 9.2 13.6c-.2 2.6-1 4.4-2.7 5.8h7c-1.7-1.4-2.5-3.2-2.7-5.8a4.5 4.5 0 1 0 3.1-6.3A4.5 4.5 0 0 0 10 .6z"},D:{word:"diamonds",path:"M10 0c2.2 3.6 4.8 6.9 8 10-3.2 3.1-5.8 6.4-8 10-2.2-3.6-4.8-6.9-8-10 3.2-3.1 5.8-6.4 8-10z"},H:{word:"hearts",path:"M10 19.4C7.5 15 .8 11.3.8 6.1A4.8 4.8 0 0 1 10 4.3a4.8 4.8 0 0 1 9.2 1.8c0 5.2-6.7 8.9-9.2 13.3z"},S:{word:"spades",path:"M10 .2C7.6 4.3 1.2 7.5 1.2 12a4.2 4.2 0 0 0 8 1.9c-.2 2.5-1 4.2-2.7 5.6h7c-1.7-1.4-2.5-3.1-2.7-5.6a4.2 4.2 0 0 0 8-1.9c0-4.5-6.4-7.7-8.8-11.8z"}},Bt="M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4L10 15.2l-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z",qt={T:"10",J:"jack",Q:"queen",K:"king",A:"ace"},B=e=>[[36,e],[64,e]],ie=[...B(26),...B(114)],me=[...ie,...B(70)],it=[...ie,...B(56),...B(84)],Vt={2:[[50,26],[50,114]],3:[[50,26],[50,70],[50,114]],4:ie,5:[...ie,[50,70]],6:me,7:[...me,[50,48]],8:[...me,[50,48],[50,92]],9:[...it,[50,70]],T:[...it,[50,41],[50,99]]},O=e=>e==="RJ"||e==="BJ",ce=e=>e==="RJ"||"DH".includes(e[1])?"red":"black",q=e=>e==="T"?"10":e,pt=e=>O(e)?Bt:ut[e[1]].path;function dt(e){return O(e)?`${ce(e)} joker`:`${qt[e[0]]??e[0]} of ${ut[e[1]].word}`}function L({code:e,x:t,y:n,size:s,turn:r=0,kind:o}){let i=`translate(${t} ${n}) rotate(${r}) scale(${s/20}) translate(-10 -10)`;return a`<path class=${`${o??""} ${e==="RJ"?"hollow":""}`} d=${pt(e)} transform=${i} />`}function ct({code:e}){return O(e)?a`<g class="index">
      <${L} code=${e} x=${13} y=${15} size=${18} />
      ${[..."JOKER"].map((t,n)=>a`<text class="small" x="13" y=${37+12*n}>${t}</text>`)}
    </g>`:a`<g class="index">
    <text class=${e[0]==="T"?"ten":""} x="13" y="25">${q(e[0])}</text>
    <${L} code=${e} x=${13} y=${38} size=${16} />
  </g>`}function P({code:e}){if(!e)return a`<span class="card back" />`;let t=O(e)||"JQK".includes(e[0]),n=Vt[e[0]]??[];return a`<span class=${`card ${ce(e)}`} data-card=${e} role="img"
    aria-label=${dt(e)}>
    ${t&&a`<span class=${`picture picture-${e}`} />`}
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <${ct} code=${e} />
      <g class="detail">
        <g transform="rotate(180 50 70)"><${ct} code=${e} /></g>
        ${e[0]==="A"&&a`<${L} code=${e} x=${50} y=${70} size=${48} />`}
        ${n.map(([s,r])=>a`<${L} code=${e} x=${s} y=${r} size=${n.length>8?17:20} turn=${r>70?180:0} />`)}
      </g>
      ${!t&&a`<${L} kind="bold" code=${e} x=${63} y=${98} size=${52} />`}
    </svg>
  </span>`}function D({code:e}){return a`<span class=${`chip ${ce(e)}`} data-card=${e} role="img" aria-label=${dt(e)}>
    ${O(e)?e[0]:q(e[0])}
    <svg viewBox="0 0 20 20" aria-hidden="true"><${L} code=${e} x=${10} y=${10} size=${20} /></svg>
  </span>`}function ht({rank:e}){return a`<span class="chip black">${e==="joker"?"\u2605":q(e)}</span>`}function $t({cards:e}){let[t,n]=[e[0],e[e.length-1]],s=O(n)?t[0]:`${q(t[0])}\u2013${q(n[0])}`;return a`<span class=${`set-label ${ce(n)}`} aria-hidden="true">
    ${s}<svg viewBox="0 0 20 20"><path d=${pt(n)} /></svg>
  </span>`}var ft=220,Ut=45,jt=300;function ve(e,t){let n=t&&document.querySelector(`[data-hand="${e}"] [data-card="${t}"]`),r=(n||document.querySelector(`[data-place="${e}"]`))?.getBoundingClientRect();return r?.width?{x:r.x+r.width/2,y:r.y+r.height/2,own:n}:null}function Gt(e,t,n,s){let r=document.body.appendChild(document.createElement("div"));r.className="flier",r.setAttribute("aria-hidden","true"),ne(a`<${P} code=${e} />`,r);let o=({x:c,y:u})=>({transform:`translate(${c}px, ${u}px) translate(-50%, -50%)`}),i=r.animate([o(t),o(n)],{duration:ft,delay:s,easing:"ease-out",fill:"both"});i.onfinish=i.oncancel=()=>r.remove(),n.own?.animate([{opacity:0},{opacity:0}],ft+s)}function ge(e,t=n=>!0){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=e.flatMap(s=>s.cards.map((r,o)=>{let i=s.private_to===null||t(s.private_to)?r:null,c=Math.min(o*Ut,jt);return{card:i,flight:s,delay:c,from:ve(s.source,i)}}));requestAnimationFrame(()=>{for(let{card:s,flight:r,delay:o,from:i}of n){let c=i??ve(r.source),u=ve(r.goal,s);c&&u&&Gt(s,c,u,o)}})}function be(e){let t=e.length-1;for(;t>0&&!e[t].starts;)t--;return e.slice(Math.max(t,0))}var Jt=4,ye=(e,t)=>e.teams&&e.rules.team_names?.[e.teams[t]];function ke(e,t){let n=e.hands[t]??[];return[...n,...Array(Math.max(e.counts[t]-n.length,0)).fill(null)]}function _t({game:e,board:t,seat:n}){return a`<${fe} name=${t.names[n]} team=${ye(e,n)} hue=${160+63*n} />`}function mt({game:e,board:t,seat:n,view:s,near:r}){let[o,i,c]=[t.names[n],t.counts[n],ye(e,n)],u=e.people.find($=>$.name===o),[h,l]=[t.gone.includes(n),n===s.turn],f=s.target?.(n),p=h?"gone":s.trouble?.(o),d=u?.run_by&&`${u.run_by}'s ${u.kind}`,_=n===s.you?["you",c].filter(Boolean).join(" \xB7 "):d||c,k=c&&c===ye(e,r??1),v=y("seat",n===r&&"near",k&&"ally",l&&"on-turn",h&&"gone");return a`<div class=${v} role="group" aria-label=${[o,c,l&&"on turn"].filter(Boolean).join(", ")}>
    <${_t} ...${{game:e,board:t,seat:n}} />
    <b class="name" title=${o}><bdi>${o}</bdi></b>
    <small class=${p?"trouble":"about"}>${p||_}</small>
    <div class="holding" data-place=${n===r?null:`seat-${n}`}>
      ${n!==r&&a`<span class="backs">${Array(Math.min(i,Jt)).fill(a`<i />`)}</span>`}
      <span class="tally">${T(i,"card")}</span>
      ${!c&&a`<span class="tally score" data-place=${`books-${n}`}>${T(t.scores[n],e.rules.point)}</span>`}
    </div>
    ${!c&&a`<span class="books">${t.books[n].map($=>a`<${ht} rank=${$[0][0]} />`)}</span>`}
    ${n!==r&&s.isOpen?.(n)&&a`<div class="open-hand" data-hand=${`seat-${n}`}>
      ${ke(t,n).map($=>$?a`<${D} key=${$} code=${$} />`:a`<span class="chip unknown">?</span>`)}
    </div>`}
    ${f&&a`<button class=${y("target",f.isReady&&"ready")} aria-label=${f.label}
        aria-pressed=${String(f.isPicked)} onClick=${f.pick} />`}
  </div>`}function vt({shown:e}){let t=([n,s,r])=>a`<span class=${y(s!==r&&"misnamed")}>
    <${D} code=${n} /><b>${s}</b>${s!==r&&a`<s><span class="unseen">not </span>${r}</s>`}
  </span>`;return a`<div class="declaration"><p>${e.gist}</p><div class="shown">${e.cards.map(t)}</div></div>`}var[yt,Kt,Qt]=[44,7,4],[gt,Yt]=[22,72],[bt,Xt]=[1.4,.46],Zt=.85;function en(e,t){let n=new Map;for(let[s,r]of t.entries()){let o=e.half_suits.find(c=>r&&c.cards.includes(r)),i=r?o?.name??(r[1]==="J"?"joker":r[0]):Math.floor(s/6);n.set(i,[...n.get(i)??[],r])}return[...n]}function tn(e,t,n){let[s,r]=[0,0];for(let o of e){let i=Math.max(t*(1+Xt*(o-1)),yt);if(i>n-1)return Number.POSITIVE_INFINITY;i>r&&([s,r]=[s+1,n-1]),r-=i+Kt}return s}function nn(e,t){let n={width:gt,worth:0};for(let s=gt;s*bt<=t.height;s++){let r=tn(e,s,t.width),[o,i]=[r*(Math.max(s*bt,yt)+Qt),s*Zt**r];o<=t.height&&i>n.worth&&(n={width:s,worth:i})}return n.width}function kt({game:e,board:t,seat:n,view:s}){let r=E(null),[o,i]=M({width:0,height:0});S(()=>{let p=r.current,d=()=>i({width:p.clientWidth,height:p.clientHeight}),_=new ResizeObserver(()=>requestAnimationFrame(d));return _.observe(p),d(),()=>_.disconnect()},[]);let c=!s.isOpen||s.isOpen(n),u=en(e,c?ke(t,n):Array(t.counts[n]).fill(null)),h=nn(u.map(([,p])=>p.length),o),l=([p,d])=>{let _=d[0]?s.group?.(d[0]):null,k=d.map((v,$)=>a`<${P} key=${v??$} code=${v} />`);return a`<li key=${p} class=${y(_?.isPicked&&"picked")}>
      ${_?a`<button aria-pressed=${String(_.isPicked)} onClick=${_.pick}>${k}</button>`:a`<span>${k}</span>`}
    </li>`},f=n===s.you?"Your hand":`${t.names[n]}'s hand`;return a`<div class="hand-space" ref=${r} data-place=${`seat-${n}`} data-hand=${`seat-${n}`}>
    <ul class=${y("hand",h<Yt&&"bold-cards")} aria-label=${f}
      style=${{"--card":`${h}px`}}>${u.map(l)}</ul>
  </div>`}function sn({board:e}){return a`<div class="stock pond">
    <span class=${y("pile",!e.pond&&"dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(e.pond/8),4)).fill(a`<${P} />`)}
    </span>
    <span class="caption">${e.pond?`Pond: ${T(e.pond,"card")}`:"The pond is dry"}</span>
    <span class="discards" data-place="discards">
      ${e.discards.length>0&&a`<span>Discarded</span>`}
      ${e.discards.map(t=>a`<${D} code=${t} />`)}
    </span>
  </div>`}function on({game:e,board:t,you:n}){let[s,r]=[e.rules.team_names??[],e.teams??[]],o=c=>a`<span class="side">
    <${_e} team=${c} />
    <span><span class="long">${c} </span>${s[r[n]]===c&&"(yours)"}</span>
    <b>${t.scores[r.indexOf(s.indexOf(c))]}</b>
  </span>`,i=(c,u)=>{let h=t.declared[u],l=h===void 0?"in play":h===null?"nobody scored":`won by ${s[h]}`;return a`<li class=${y("set",h!==void 0&&"taken")} data-place=${`set-${u}`}
      title=${`${c.name}: ${l}`}>
      <${$t} cards=${c.cards} />
      <span class="unseen">${c.name}: ${l}</span>
      ${h===null&&a`<span class="avatar" aria-hidden="true"><${x} name="close" /></span>`}
      ${typeof h=="number"&&a`<${_e} team=${s[h]} />`}
    </li>`};return a`<div class="stock half-suits">
    <div class="sides" data-place="pond">${[...s].sort().map(o)}</div>
    <ul aria-label="Half-suits">${e.half_suits.map(i)}</ul>
  </div>`}function rn(e){let t=e.length<3?0:e.length<6?1:2,n=e.length-t;return{left:e.slice(0,t),top:e.slice(t,n),right:e.slice(n)}}function xt({game:e,board:t,near:n,view:s,told:r,prompt:o,wants:i}){let c=t.names.length,u=Array.from({length:c},(f,p)=>((n??0)+p)%c).filter(f=>f!==n),h=f=>a`<${mt} key=${f} ...${{game:e,board:t,view:s,near:n}} seat=${f} />`,l=[e.teams&&"with-teams",n===null&&"handless",i&&e.rules.asks_for_cards&&"by-card"];return a`<div class=${y("felt",`around-${u.length}`,...l)}>
    <div class="told">${r}</div>
    ${o}
    ${n!==null&&a`<${kt} ...${{game:e,board:t,view:s}} seat=${n} />`}
    ${i}
    <div class="company">
      <div class="others">
        ${Object.entries(rn(u)).map(([f,p])=>a`<div class=${`zone ${f}`}>${p.map(h)}</div>`)}
      </div>
      ${e.teams?a`<${on} ...${{game:e,board:t}} you=${s.you} />`:a`<${sn} board=${t} />`}
      ${n!==null&&h(n)}
    </div>
  </div>`}var V=-1,xe=e=>e?.map(t=>a`<p><${F} text=${t} /></p>`);function an({steps:e,at:t,go:n}){let s=E(null);return S(()=>{let r=s.current,o=r.children[t],i=o.offsetTop-r.scrollTop;(i<0||i+o.offsetHeight>r.clientHeight)&&(r.scrollTop=o.offsetTop-r.clientHeight/2),r.contains(document.activeElement)&&o.querySelector("button")?.focus({preventScroll:!0})},[t]),a`<ol class="scroller moves" ref=${s} aria-label="Moves">
    ${e.map((r,o)=>a`<li class=${y(r.starts&&"starts",r.kind,r.overlooked?.length&&"overlooked")}>
        <button tabindex=${o===t?0:-1} aria-current=${o===t?"step":null} onClick=${()=>n(o)}>
          <small title="Its round">${r.round}</small>
          <span><${F} text=${r.text} />${!!r.overlooked?.length&&a` <b>Missed chance</b>`}</span>
        </button>
      </li>`)}
  </ol>`}function ln({steps:e,at:t,viewer:n}){let s=e.filter((i,c)=>c<=t&&i.known).pop();if(!s)return null;let r=n===V?s.seat??0:n,o=s.known?.[r];return a`<section class="proved review">
    <h2>What ${s.board.names[r]} could have known</h2>
    <div class="scroller" role="group" aria-label="What could be known" tabindex="0">
      ${s.overlooked?.map(i=>a`<p class="overlooked"><b><${F} text=${i} /></b></p>`)}
      ${xe(o)}
      ${!o?.length&&a`<p>${o?"Nothing for certain about the other hands.":"The record doesn't show this hand."}</p>`}
    </div>
  </section>`}function cn({steps:e,at:t,go:n}){let s=e.length-1;S(()=>{let o=i=>{let c={ArrowLeft:t-1,ArrowRight:t+1,Home:0,End:s}[i.key],u=i.target instanceof Element&&i.target.closest("dialog, input, select");c===void 0||i.altKey||i.metaKey||u||(i.preventDefault(),n(c))};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)});let r=(o,i,c)=>a`<button aria-label=${i} title=${i} data-repeats onClick=${()=>n(c)}><${x} name=${o} /></button>`;return a`<nav class="stepper" aria-label="Steps">
    ${r("first","First step",0)}${r("back","Previous step",t-1)}
    <input type="range" aria-label="Step" min="0" max=${s} value=${t}
      onInput=${({target:o})=>n(Number(o.value))} />
    ${r("forward","Next step",t+1)}${r("last","Last step",s)}
  </nav>`}function wt({replay:e,me:t,start:n,onStep:s}){let{game:r}=e,o=e.steps,[i,c]=M(Math.min(n,o.length-1)),[u,h]=M(V),l=$=>u===V||$===u,f=$=>{let b=Math.max(0,Math.min($,o.length-1));b===i+1&&ge(o[b].flights,l),c(b),s(b)},p=o[i],d=a`<div class=${y("exchange",p.kind==="cheat"&&"finding")} role="status">
    ${p.shown?a`<${vt} shown=${p.shown} />`:xe([p.text])}</div>`,_={isOpen:l,turn:be(o.slice(0,i+1))[0].seat},k=e.unopened.map($=>r.people[$].name),v=($,b)=>$.kind==="cheat"&&a`<button onClick=${()=>f(b)}>Go to ${p.board.names[$.seat??0]}'s move, in round ${$.round}</button>`;return a`<div class="stage">
      <main><${xt} ...${{game:r,told:d,view:_}} board=${p.board} near=${u===V?Math.max(o[0].board.names.indexOf(t),0):u} /></main>
      <aside class="talk" aria-label="The record">
        <section class="summary">
          <p><b>${e.result}</b></p>
          <${z} findings=${e} />
          <${R} warnings=${e.warnings} />
          ${o.map(v)}
          <label class="field">
            <span>Show</span>
            <select onChange=${({target:$})=>h(Number($.value))}>
              <option value=${V}>all hands</option>
              ${o[0].board.names.map(($,b)=>a`<option value=${b}>what ${$} saw</option>`)}
            </select>
          </label>
          ${k.length>0&&a`<small>The record has only the cards of ${Xe(k)} that were shown in play.</small>`}
        </section>
        <section class="proved">
          <h2>Step ${i+1} of ${o.length}, round ${p.round}: what was proved</h2>
          <div class="scroller" role="group" aria-label="What was proved" tabindex="0">
            ${xe(p.proved)}
            ${!p.proved.length&&a`<p>This step says nothing of hidden cards, so its signature is enough.</p>`}
          </div>
        </section>
        <${ln} ...${{steps:o,at:i,viewer:u}} />
        <section class="log"><h2>Moves, by round <small>← and → step through them</small></h2>
          <${an} ...${{steps:o,at:i,go:f}} /></section>
      </aside>
    </div>
    <${cn} ...${{steps:o,at:i,go:f}} />`}function Mt({replay:e,me:t="",start:n=0,onStep:s=()=>{},children:r}){let[o,i]=M(""),{game:c}=e,u=()=>i(""),h=c?`${c.rules.title} replay`:"A damaged record";oe(()=>{document.title=`${h} \xB7 p2pfish`},[h]);let l=W(e.verdict);return a`<div class="game replay">
    <header class="bar crowded">
      <${re} kind="brand">${h}<//>
      <nav aria-label="Replay">
        ${c&&a`<${$e} icon=${l?"shield":"warning"} kind=${l?"badge":"doubtful"}
          label="Audit" onClick=${()=>i("audit")} />`}
        ${c&&a`<${$e} icon="book" label="Rules" onClick=${()=>i("rules")} />`}
        ${r}
      </nav>
    </header>
    ${e.steps?.length?a`<${wt} ...${{replay:e,me:t,start:n,onStep:s}} />`:a`<main class="notice-page"><div class="panel"><${z} findings=${e} />
          <${R} warnings=${e.warnings} /><p>There are no moves to show.</p></div></main>`}
    ${o==="rules"&&c&&a`<${et} rules=${c.rules} onClose=${u} />`}
    ${o==="audit"&&c&&a`<${ae} title=${`Verdict: ${e.verdict}`} onClose=${u}>
      <${z} findings=${e} />
      <${st} placings=${e.placings} />
      <${nt} checks=${e.checks} />
      ${c.words.length>0&&a`<h3>Table words</h3><p><${le} words=${c.words} /></p>`}
      <${tt} game=${c} />
    <//>`}
  </div>`}var un="button, a, summary, [type=radio], [type=checkbox]",U=document.documentElement,St=0;function Ct({target:e}){return U.classList.contains("shielded")&&e instanceof Element&&e.matches("body, dialog")}function pn({target:e,detail:t,clientX:n,clientY:s}){let r=e instanceof Element&&e.closest(un);!r||!t||r.hasAttribute("data-repeats")||(U.style.setProperty("--clicked-x",`${n}px`),U.style.setProperty("--clicked-y",`${s}px`),U.classList.add("shielded"),clearTimeout(St),St=setTimeout(()=>U.classList.remove("shielded"),500))}function Tt(){addEventListener("click",e=>Ct(e)?e.stopPropagation():pn(e),!0),addEventListener("mousedown",e=>Ct(e)&&e.preventDefault(),!0)}var Et=e=>JSON.parse(document.getElementById(e)?.textContent??"null"),we=Et("rulings");function dn(){Ze("auto");let e=we?/^#replay\/(\d+)$/.exec(location.hash)?.[1]:0,t=Et(`replay-${e}`);return t?a`<${Mt} key=${e} replay=${t}>${we&&a`<${lt} href="#" />`}<//>`:a`<${at} rulings=${we} linkTo=${n=>`#replay/${n}`} />`}var At=()=>ne(a`<${dn} />`,document.getElementById("app"));Tt();addEventListener("hashchange",At);At();
